// Picks the player's earlier fleets that the Admiral studies, as many as there is time for.
import { sum } from '../lists';
import type { Layout } from '../rules/layout';
import { placingKey, type PlacingRules } from '../rules/rule-set';

export const FLEETS_REMEMBERED = 30;

export interface PastFleet {
  readonly rules: PlacingRules;
  readonly layout: Layout;
}

/** In squares × ship squares: for one rule set, and for all of a history's together. Beyond it fleets are passed over. */
export const MOST_WORK = 16_000;
const MOST_WORK_IN_ALL = 25_000;

/** What studying these rules costs, in squares × ship squares. */
export const workOf = ({ sea, fleet }: PlacingRules) => sea.width * sea.height * sum(fleet.map((ship) => ship.length));

/** The latest fleets, less those whose rules would take too long to study. */
export function studied(history: readonly PastFleet[]): PastFleet[] {
  const affordable = new Set<string>();
  let work = 0;
  const latestFirst = history.slice(-FLEETS_REMEMBERED).reverse();
  const kept = latestFirst.filter(({ rules }) => {
    const key = placingKey(rules);
    if (!affordable.has(key) && workOf(rules) <= Math.min(MOST_WORK, MOST_WORK_IN_ALL - work)) {
      affordable.add(key);
      work += workOf(rules);
    }
    return affordable.has(key);
  });
  return kept.reverse();
}
