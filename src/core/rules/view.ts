// View: all that one viewer may know of a game. Screens, bots and remote players get nothing else.
// Takes views; gives their types, and answers about the ships in them.
import { at } from '../lists';
import type { Captain, Report, Seat } from './commands';
import type { Coord } from './coordinates';
import type { Berth } from './layout';
import type { PartyMode } from './record';
import type { RuleSet, ShipClass } from './rule-set';

/** Who looks: a captain, anybody in the room, or somebody who is shown everything. */
export type Viewer = Seat | 'public' | 'revealed';

/** What everyone knows about a square. `clear` is the ring round a wreck where ships may not touch. */
export type Mark = 'unknown' | 'miss' | 'hit' | 'sunk' | 'clear' | 'island';

export interface Scan {
  readonly cell: Coord;
  readonly found: boolean;
}

export interface ShipView {
  readonly sunk: boolean;
  /** `null` while the ship is hidden from this viewer. */
  readonly berth: Berth | null;
  /** The hits that this viewer knows to be on this ship. */
  readonly hits: readonly Coord[];
}

export interface SeaView {
  /** Row by row. */
  readonly marks: readonly Mark[];
  /** In fleet order. */
  readonly ships: readonly ShipView[];
  readonly scans: readonly Scan[];
}

export interface Tally {
  /** Shots and scans. */
  readonly missiles: number;
  readonly shots: number;
  readonly hits: number;
}

export interface CaptainView extends Captain, Tally {
  readonly lives: number;
  /** Whether this captain has a fleet on the water to fire at. */
  readonly afloat: boolean;
  readonly sea: SeaView;
}

/** `dealing` is the wait for a new fleet after a lost life. */
export type Phase = 'placing' | 'battle' | 'dealing' | 'over';

export interface Feats {
  /** Sunk ships that this captain hit first. */
  readonly kills: number;
  /** Hits in a row. */
  readonly longestStreak: number;
}

/** What settled a party round. */
export type Decider = 'afloat' | 'lives' | 'squares' | 'kills' | 'hits' | 'tie';

export interface PartyView {
  readonly mode: PartyMode;
  /** Time is up, and the round ends when all have had equal turns. */
  readonly isLastLap: boolean;
  /** By seat. */
  readonly feats: readonly Feats[];
  /** Once it is over. Where there are several, the view has no single `winner`. */
  readonly winners: readonly Seat[];
  readonly decider: Decider | null;
}

/** Enough for a log, and for every shot of the largest salvo and its answer. */
export const RECENT_REPORTS = 100;

export interface View {
  readonly viewer: Viewer;
  readonly rules: RuleSet;
  readonly phase: Phase;
  readonly turn: Seat;
  readonly winner: Seat | null;
  readonly captains: readonly CaptainView[];
  /** The latest shots and scans, oldest first. */
  readonly recent: readonly Report[];
  readonly party?: PartyView;
}

/** The classes of the ships that are not yet sunk. */
export function shipsAfloat(rules: RuleSet, sea: SeaView): ShipClass[] {
  return rules.fleet.filter((_, ship) => !at(sea.ships, ship).sunk);
}

/** The seats that a captain may fire at. */
export function rivalsOf(view: View, seat: Seat): Seat[] {
  return view.captains.flatMap((captain, other) => (other !== seat && captain.afloat ? [other] : []));
}

/** Hits per shot, from 0 to 1. Scans do not count against it. */
export function accuracy(tally: Tally): number {
  return tally.shots ? tally.hits / tally.shots : 0;
}
