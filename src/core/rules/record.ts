// Record: a game is its header and the commands accepted so far. It is the save, the replay and the proof.
// Takes nothing; gives the types and the format's version.
import type { Captain, Command, Seat } from './commands';
import type { RuleSet } from './rule-set';

export const RECORD_VERSION = 1;

export const PARTY_MODES = ['elimination', 'most-kills'] as const;
export type PartyMode = (typeof PARTY_MODES)[number];

export interface Header {
  readonly id: string;
  readonly version: typeof RECORD_VERSION;
  readonly rules: RuleSet;
  /** Two to four. */
  readonly seats: readonly Captain[];
  readonly starter: Seat;
  /** Fleets that each captain may lose; a duel has one. */
  readonly lives: number;
  /** Whether the player fixed the seed, and so could know the fleets. */
  readonly seeded: boolean;
  /** A party round counts kills, has lifeboats, and can end by the bell. In most kills no life is ever lost. */
  readonly party?: { readonly mode: PartyMode };
}

export interface GameRecord {
  readonly header: Header;
  readonly entries: readonly Command[];
}
