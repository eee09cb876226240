// Habits of single ships, such as a destroyer that always hides in a corner while the rest go anywhere.
// Each ship's ways are trusted as far as they predicted that ship, and together they make one style.
import { at, sum } from '../lists';
import type { Size } from '../rules/coordinates';
import type { PlacingRules } from '../rules/rule-set';
import { add, forBerthsNear, totalOf, type Hull, type Style } from './berths';
import { peoplesStyle } from './people';
import { mirrorImages } from './repeats';
import { isAcross, isUpright, liesAlongEdge, recencies, rememberedByRules, styleFrom, touchesEdge } from './styles';

/** What is known of one ship of the fleet. */
export interface ShipHabit {
  /** Where it has lain, oldest first. */
  readonly hulls: readonly Hull[];
  /** The chance that it follows each way next, in the order of `PRIORS`. */
  readonly trust: readonly number[];
  /** For each way, the chance of each berth. */
  readonly ways: readonly Float64Array[];
}

const isInCorner = ({ left, top, right, bottom }: Hull, { width, height }: Size) =>
  (left === 0 || right === width - 1) && (top === 0 || bottom === height - 1);

/** Kinds of berth that a ship may keep to. */
const PLACES: readonly ((hull: Hull, sea: Size) => boolean)[] = [
  liesAlongEdge,
  touchesEdge,
  isInCorner,
  (hull, sea) => !touchesEdge(hull, sea),
  isAcross,
  isUpright,
];

/** The berths to which a ship may come back from one that it had: the same, a mirror image, or one close by. */
const RETURNS: readonly ((hull: Hull, sea: Size) => number[])[] = [
  ({ berth }) => [berth],
  (hull, sea) => [hull, ...mirrorImages([hull], sea).flat()].map(({ berth }) => berth),
  (hull, sea) => {
    const near: number[] = [];
    forBerthsNear(hull, 1, hull.length, sea, (berth) => near.push(berth));
    return near;
  },
];

/** A ship goes anywhere, or where people put theirs, unless it keeps to one of `PLACES` or `RETURNS`. */
const PRIORS = [0.5, 0.28, ...PLACES.map(() => 0.02), 0.05, 0.02, 0.03];
/** The chances that a ship strays from its way for one game, and that it takes up a new one. */
const [STRAYS, CHANGES] = [0.03, 0.02];

/** Weights as chances, with room to stray. Where they allow no berth, the ship goes anywhere. */
function chancesFrom(weights: Float64Array, open: Float64Array): Float64Array {
  const allowed = weights.map((weight, berth) => weight * (open[berth] ?? 0));
  const [total, berths] = [totalOf(allowed), totalOf(open)];
  const strays = total ? STRAYS : 1;
  return allowed.map(
    (weight, berth) => (weight && ((1 - strays) * weight) / total) + (strays * (open[berth] ?? 0)) / berths,
  );
}

/** For each ship, 1 for every berth clear of the islands, and the ways that do not depend on where it has been. */
const fixedWays = rememberedByRules((rules) => {
  const anywhere = styleFrom(rules, 1, () => 1);
  const places = PLACES.map((isThere) => styleFrom(rules, 1, (hull) => Number(isThere(hull, rules.sea))));
  const styles = [anywhere, peoplesStyle(rules), ...places];
  return rules.fleet.map(({ length }) => {
    const open = anywhere.weights[length] ?? new Float64Array();
    return { open, ways: styles.map(({ weights }) => chancesFrom(weights[length] ?? open, open)) };
  });
});

function waysAfter(hulls: readonly Hull[], ship: number, rules: PlacingRules): Float64Array[] {
  const { open, ways } = at(fixedWays(rules), ship);
  const returns = RETURNS.map((berthsFrom) => {
    const weights = new Float64Array(open.length);
    recencies(hulls.length).forEach((recency, game) => {
      for (const berth of berthsFrom(at(hulls, game), rules.sea)) add(weights, berth, recency);
    });
    return chancesFrom(weights, open);
  });
  return [...ways, ...returns];
}

export const unseenShips = (rules: PlacingRules): ShipHabit[] =>
  rules.fleet.map((_, ship) => ({ hulls: [], trust: PRIORS, ways: waysAfter([], ship, rules) }));

/** What is known of each ship after one more fleet. */
export function shipsAfter(ships: readonly ShipHabit[], fleet: readonly Hull[], rules: PlacingRules): ShipHabit[] {
  return ships.map((known, ship) => {
    const hull = at(fleet, ship);
    const joint = known.trust.map((share, way) => share * (at(known.ways, way)[hull.berth] ?? 0));
    const total = sum(joint);
    if (!total) return known;
    const trust = PRIORS.map((prior, way) => ((1 - CHANGES) * at(joint, way)) / total + CHANGES * prior);
    const hulls = [...known.hulls, hull];
    return { hulls, trust, ways: waysAfter(hulls, ship, rules) };
  });
}

/** Ships of one length share their weights, since a shooter cannot tell them apart. */
export function weightsOfShips(ships: readonly ShipHabit[], { sea, fleet }: PlacingRules): Style['weights'] {
  const weights: Record<number, Float64Array> = {};
  ships.forEach(({ trust, ways }, ship) => {
    const berths = (weights[at(fleet, ship).length] ??= new Float64Array(2 * sea.width * sea.height));
    ways.forEach((chances, way) => {
      const share = at(trust, way);
      for (let berth = 0; berth < berths.length; berth++) add(berths, berth, share * (chances[berth] ?? 0));
    });
  });
  return weights;
}
