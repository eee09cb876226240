// Record: a game is its header and the commands accepted so far. It is the save, the replay and the proof.
// Takes nothing; gives the types and the format's version.
import type { Captain, Command, Seat } from './commands';
import type { RuleSet } from './rule-set';

export const RECORD_VERSION = 1;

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
}

export interface GameRecord {
  readonly header: Header;
  readonly entries: readonly Command[];
}
