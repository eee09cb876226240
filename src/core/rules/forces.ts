// What belongs to one seat: its sea, its fleet and the moves that it may make.
import type { MoveKind } from './moves';
import type { RuleSet, Sea, SharedRules, ShipClass } from './rule-set';

export interface Forces {
  readonly sea: Sea;
  /** Empty for a captain who only hunts. */
  readonly fleet: readonly ShipClass[];
  /** Empty for a captain who never fires. */
  readonly moves: readonly MoveKind[];
}

/** A seat's own, if it has them, and otherwise those of the rule set. */
export function forcesOf({ sea, fleet, scan }: RuleSet, seat: { readonly forces?: Forces } = {}): Forces {
  return seat.forces ?? { sea, fleet, moves: scan ? ['fire', 'scan'] : ['fire'] };
}

/** The rule set as it holds on one seat's sea. */
export const rulesFor = (shared: SharedRules, { sea, fleet }: Forces): RuleSet => ({ ...shared, sea, fleet });
