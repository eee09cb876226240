// A game is its record: a header and the commands accepted so far. It is the save, the replay and the proof.
import { at } from '../lists';
import type { Captain, Command, Seat } from './commands';
import type { Objective } from './fittings';
import { forcesOf, rulesFor, type Forces } from './forces';
import type { RuleSet } from './rule-set';

export const RECORD_VERSION = 2;

export const PARTY_MODES = ['elimination', 'most-kills'] as const;
export type PartyMode = (typeof PARTY_MODES)[number];

export interface Header {
  readonly id: string;
  readonly version: typeof RECORD_VERSION;
  readonly rules: RuleSet;
  /** Two to four. */
  readonly seats: readonly (Captain & { readonly forces?: Forces })[];
  readonly starter: Seat;
  /** Fleets that each captain may lose; a duel has one. */
  readonly lives: number;
  /** Whether the player fixed the seed, and so could know the fleets. */
  readonly seeded: boolean;
  /** A party round counts kills, has lifeboats, and can end by the bell. In most kills no life is ever lost. */
  readonly party?: { readonly mode: PartyMode };
  readonly objective?: Objective;
}

export interface GameRecord {
  readonly header: Header;
  readonly entries: readonly Command[];
}

/** The rule set as it holds on one seat's sea. */
export const rulesAt = ({ rules, seats }: Header, seat: Seat): RuleSet =>
  rulesFor(rules, forcesOf(rules, at(seats, seat)));

/** Only what a header keeps of a captain, who may come from a view or a file. */
export const seatOf = ({ name, level, character, forces }: Header['seats'][number]): Header['seats'][number] => ({
  name,
  level,
  ...(character && { character }),
  ...(forces && { forces }),
});

/** Who sits where after the last change of seats. */
export const lastCaptains = ({ header, entries }: GameRecord): Captain[] =>
  header.seats.map(({ forces: _forces, ...first }, seat) =>
    entries.reduce(
      (held, entry) => (entry.kind === 'seat-change' && entry.seat === seat ? entry.captain : held),
      first,
    ),
  );

/** One fleet against one other. */
export const isDuel = ({ seats, lives, party }: Header): boolean => seats.length === 2 && lives === 1 && !party;
