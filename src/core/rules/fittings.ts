// What one seat has beyond the rule set, as data: rules of its own, better guns, and perks. Everybody may know all of it.
import type { RuleOptions } from './rule-set';
import type { Flash } from './weapons';

/** When a perk pays. `miss` is every third plain one, `loss` a sinking of one's own, and `last-ship` each turn with one left. */
export const TRIGGERS = ['start', 'hit', 'miss', 'sinking', 'weapon', 'loss', 'last-ship'] as const;
export type Trigger = (typeof TRIGGERS)[number];
export const MISSES_PER_PERK = 3;

/**
 * `shots` keep the turn. The others tell of the rival's sea: `scan` and `glow` round the square fired on, `ring` round
 * the wreck, `spy` as flashes of the shortest ship, and `hull` as a light on the longest.
 */
export const GIFTS = ['charges', 'shots', 'scan', 'glow', 'ring', 'spy', 'hull'] as const;
export type Gift = (typeof GIFTS)[number];

export interface Perk {
  /** What it is called by. */
  readonly id: string;
  readonly on: Trigger;
  readonly gives: Gift;
  readonly amount: number;
}

export interface Fittings {
  /** For the shots that this seat fires, and the hits on its own ships. */
  readonly options?: Partial<Pick<RuleOptions, 'shots' | 'hitsNameShip'>>;
  readonly perks?: readonly Perk[];
  /** Taken off each weapon's cost, which stays between one charge and all of them. */
  readonly discount?: number;
  readonly isFlashless?: boolean;
  readonly outlivesShips?: boolean;
  /** Ships that are known from the start to have their middle in a lane. */
  readonly lanes?: readonly Omit<Flash, 'count'>[];
}

export const OBJECTIVES = ['fleet', 'flagship', 'raid', 'convoy', 'hold-out'] as const;
export type ObjectiveKind = (typeof OBJECTIVES)[number];

/** Further ways for a duel to end. Sinking everything always wins. */
export interface Objective {
  readonly kind: ObjectiveKind;
  /** Seat 0 wins once `count` of these ships of seat 1 are sunk. */
  readonly sink?: { readonly ships: readonly number[]; readonly count: number };
  /** This seat loses once it has had so many turns. */
  readonly limit?: { readonly seat: number; readonly turns: number };
}

/** The ships of a seat that count, where not all do. */
export const quarryOf = (objective: Objective | null | undefined, seat: number): readonly number[] | undefined =>
  seat === 1 ? objective?.sink?.ships : undefined;
