// All that one viewer may know of a game, and helpers that read it. Screens, bots and remote players get nothing else.
import { at } from '../lists';
import type { Captain, Finding, Report, Seat } from './commands';
import type { Coord } from './coordinates';
import type { Objective } from './fittings';
import { rulesFor, type Forces } from './forces';
import type { Berth } from './layout';
import type { PartyMode } from './record';
import type { RuleSet, Sea, SharedRules, ShipClass } from './rule-set';
import type { Flash } from './weapons';

/** Who looks: a captain, anybody in the room, or somebody who is shown everything. */
export type Viewer = Seat | 'public' | 'revealed';

/** What everyone knows about a square. `clear` is the ring round a wreck where ships may not touch. */
export type Mark = 'unknown' | 'miss' | 'hit' | 'sunk' | 'clear' | 'island';

export interface ShipView {
  readonly sunk: boolean;
  /** `null` while the ship is hidden from this viewer. */
  readonly berth: Berth | null;
  /** The hits that this viewer knows to be on this ship. */
  readonly hits: readonly Coord[];
}

/** The sonar's: how many ship squares lie in each line. */
export interface Counts {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

export interface SeaView {
  /** Row by row. */
  readonly marks: readonly Mark[];
  /** In fleet order. */
  readonly ships: readonly ShipView[];
  readonly scans: readonly Finding[];
  /** The squares that were open when a flare lit them. */
  readonly lights: readonly Finding[];
  /** One for each ship of this sea that has fired its weapon. */
  readonly flashes: readonly Flash[];
  /** With sonar, once a fleet is on the water. */
  readonly counts?: Counts;
}

export interface Tally {
  /** Shots, scans and weapons. */
  readonly missiles: number;
  /** The missiles that could hit, and those that did. */
  readonly shots: number;
  readonly hits: number;
}

export interface CaptainView extends Captain, Tally {
  readonly lives: number;
  readonly charges: number;
  /** Whether this captain has a fleet on the water to fire at. */
  readonly afloat: boolean;
  readonly forces: Forces;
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
  readonly rules: SharedRules;
  readonly phase: Phase;
  readonly turn: Seat;
  readonly winner: Seat | null;
  readonly captains: readonly CaptainView[];
  /** The latest missiles, oldest first. */
  readonly recent: readonly Report[];
  readonly party?: PartyView;
  /** With the turns that each seat has had. */
  readonly objective?: Objective & { readonly turns: readonly number[] };
}

export const seaOf = (view: View, seat: Seat): Sea => at(view.captains, seat).forces.sea;
export const fleetOf = (view: View, seat: Seat): readonly ShipClass[] => at(view.captains, seat).forces.fleet;

const merged = new WeakMap<Forces, { shared: SharedRules; rules: RuleSet }>();

/** The rule set as it holds on one seat's sea. It is the same object all through a game, so it can key a cache. */
export function rulesOf({ rules: shared, captains }: View, seat: Seat): RuleSet {
  const { forces } = at(captains, seat);
  const known = merged.get(forces);
  if (known?.shared === shared) return known.rules;
  const rules = rulesFor(shared, forces);
  merged.set(forces, { shared, rules });
  return rules;
}

/** Still in the game, and yet to place a fleet or be dealt the next. */
export const awaitsFleet = ({ lives, afloat, forces }: CaptainView): boolean =>
  lives > 0 && !afloat && forces.fleet.length > 0;

/** The classes of the ships that are not yet sunk. */
export function shipsAfloat({ fleet }: Pick<Forces, 'fleet'>, sea: SeaView): ShipClass[] {
  return fleet.filter((_, ship) => !at(sea.ships, ship).sunk);
}

/** None until the game is over. Only a party round can have several. */
export const winnersOf = ({ party, winner }: View): readonly Seat[] =>
  party?.winners ?? (winner === null ? [] : [winner]);

/** The seats that a captain may fire at. */
export function rivalsOf(view: View, seat: Seat): Seat[] {
  return view.captains.flatMap((captain, other) => (other !== seat && captain.afloat ? [other] : []));
}

/** Hits per shot, from 0 to 1. Scans and flares do not count against it. */
export function accuracy(tally: Tally): number {
  return tally.shots ? tally.hits / tally.shots : 0;
}
