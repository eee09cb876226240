// What belongs to one seat: its sea, its fleet and the moves that it may make.
import { clamp } from '../lists';
import type { Fittings } from './fittings';
import type { MoveKind } from './moves';
import type { RuleSet, Sea, SharedRules, ShipClass } from './rule-set';
import { MOST_CHARGES, rowOf, type Weapon } from './weapons';

export interface Forces {
  readonly sea: Sea;
  /** Empty for a captain who only hunts. */
  readonly fleet: readonly ShipClass[];
  /** Empty for a captain who never fires. */
  readonly moves: readonly MoveKind[];
  readonly fittings?: Fittings;
}

/** A seat's own, if it has them, and otherwise those of the rule set. */
export function forcesOf({ sea, fleet, scan }: RuleSet, seat: { readonly forces?: Forces } = {}): Forces {
  return seat.forces ?? { sea, fleet, moves: scan ? ['fire', 'scan'] : ['fire'] };
}

/** The rule set as it holds on one seat's sea. */
export const rulesFor = (shared: SharedRules, { sea, fleet, fittings }: Forces): RuleSet => ({
  ...shared,
  ...fittings?.options,
  sea,
  fleet,
});

/** The charges that a weapon costs these forces. */
export const costOf = (weapon: Weapon, { fittings }: Pick<Forces, 'fittings'>): number =>
  clamp(rowOf(weapon).cost - (fittings?.discount ?? 0), 1, MOST_CHARGES);

/** A weapon that has outlived its ship has no ship to give away. */
export const makesFlash = ({ fittings }: Forces, isSunk: boolean): boolean => !fittings?.isFlashless && !isSunk;
