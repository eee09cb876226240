// Styles: the ways of placing a fleet that the Admiral can recognise, each as weights on berths and on touching.
// Takes placing rules, and for favourite places the earlier fleets; gives styles, and a layout's chance under one.
import { at, sum } from '../lists';
import type { Size } from '../rules/coordinates';
import type { PlacingRules } from '../rules/rule-set';
import { add, berthsWithin, hullAt, squaresOf, touchingPairs, type Hull, type Style } from './berths';
import { surveyUntouched } from './survey';

/** A style, and the logarithm of the weight of all its layouts, which turns a weight into a chance. */
export interface ScaledStyle extends Style {
  readonly logTotal: number;
}

/** Each game counts this much as the one after it. */
export const FADING = 0.9;
const RULES_KEPT = 8;

/** Whether any square of the ship is on the rim of the sea. */
export const touchesEdge = ({ left, top, right, bottom }: Hull, { width, height }: Size): boolean =>
  left === 0 || top === 0 || right === width - 1 || bottom === height - 1;

/** Whether all of them are. */
export const liesAlongEdge = ({ left, top, right, bottom }: Hull, { width, height }: Size): boolean =>
  right === 0 || bottom === 0 || left === width - 1 || top === height - 1;

export const isAcross = ({ left, right }: Hull): boolean => right > left;
export const isUpright = ({ top, bottom }: Hull): boolean => bottom > top;

/** Equal for rules under which the same layouts are legal. */
export function placingKey({ sea, fleet, shipsMayTouch }: PlacingRules): string {
  const islands = sea.islands.map(({ x, y }) => y * sea.width + x);
  return `${sea.width}x${sea.height} ${islands.join()} ${fleet.map((ship) => ship.length).join()} ${shipsMayTouch}`;
}

/** Keeps the answers for the last few rule sets, since game after game is played under the same ones. */
export function rememberedByRules<T>(compute: (rules: PlacingRules) => T): (rules: PlacingRules) => T {
  const answers = new Map<string, T>();
  return (rules) => {
    const key = placingKey(rules);
    const answer = answers.get(key) ?? compute(rules);
    if (!answers.has(key) && answers.size >= RULES_KEPT) answers.clear();
    answers.set(key, answer);
    return answer;
  };
}

/** Weighs every berth that is clear of the islands. */
export function styleFrom({ sea, fleet }: PlacingRules, touch: number, weigh: (hull: Hull) => number): Style {
  const water = new Uint8Array(sea.width * sea.height).fill(1);
  for (const { x, y } of sea.islands) water[y * sea.width + x] = 0;
  const weights: Record<number, Float64Array> = {};
  for (const { length } of fleet)
    weights[length] ??= berthsWithin(water, length, sea).map(
      (isOpen, berth) => isOpen && weigh(hullAt(berth, length, sea)),
    );
  return { weights, touch };
}

/** Adds the total weight of all layouts, which turns weights into chances. */
export function scaled(style: Style, rules: PlacingRules): ScaledStyle {
  return { ...style, logTotal: surveyUntouched(rules, style)?.logWeight ?? Infinity };
}

/** The logarithm of the chance that this style deals this layout. */
export function logChanceOf(hulls: readonly Hull[], { weights, touch, logTotal }: ScaledStyle): number {
  const berths = sum(hulls.map(({ length, berth }) => Math.log(weights[length]?.[berth] ?? 1)));
  return berths + (touch === 1 ? 0 : touchingPairs(hulls) * Math.log(touch)) - logTotal;
}

/** The weight of a berth, or of a touch, that goes against a firm habit or a mere leaning. */
const [FIRM, LEANING] = [0.005, 0.2];

interface Trait<T> {
  /** The share of players expected to have it, before any game is seen. */
  readonly prior: number;
  readonly weight: T;
}
type BerthTrait = Trait<(hull: Hull, sea: Size) => number>;

const EDGES: readonly BerthTrait[] = [
  { prior: 0.85, weight: () => 1 },
  { prior: 0.03, weight: (hull, sea) => (touchesEdge(hull, sea) ? 1 : FIRM) },
  { prior: 0.03, weight: (hull, sea) => (touchesEdge(hull, sea) ? 1 : LEANING) },
  { prior: 0.03, weight: (hull, sea) => (liesAlongEdge(hull, sea) ? 1 : FIRM / 5) },
  { prior: 0.03, weight: (hull, sea) => (liesAlongEdge(hull, sea) ? 1 : LEANING / 2) },
  { prior: 0.03, weight: (hull, sea) => (touchesEdge(hull, sea) ? FIRM * 4 : 1) },
];
const DIRECTIONS: readonly BerthTrait[] = [
  { prior: 0.94, weight: () => 1 },
  { prior: 0.03, weight: (hull) => (isUpright(hull) ? LEANING / 2 : 1) },
  { prior: 0.03, weight: (hull) => (isAcross(hull) ? LEANING / 2 : 1) },
];
const SPACINGS: readonly Trait<number>[] = [
  { prior: 0.9, weight: 1 },
  { prior: 0.07, weight: FIRM },
  { prior: 0.03, weight: 3 },
];

/** How common each general style is taken to be, in the order of `generalStyles`. The first is no habit at all. */
export const GENERAL_PRIORS = EDGES.flatMap((edge) =>
  DIRECTIONS.flatMap((direction) => SPACINGS.map((spacing) => edge.prior * direction.prior * spacing.prior)),
);

/** Every mix of a habit at the edge, a direction and a spacing. They mean the same under any rules. */
export const generalStyles = rememberedByRules((rules): ScaledStyle[] =>
  EDGES.flatMap((edge) =>
    DIRECTIONS.flatMap((direction) => {
      const { weights } = styleFrom(
        rules,
        1,
        (hull) => edge.weight(hull, rules.sea) * direction.weight(hull, rules.sea),
      );
      return SPACINGS.map(({ weight }) => scaled({ weights, touch: rules.shipsMayTouch ? weight : 1 }, rules));
    }),
  ),
);

/** What each of these games counts for, oldest first; together they make 1. */
export function recencies(games: number): number[] {
  const weights = Array.from({ length: games }, (_, game) => FADING ** (games - 1 - game));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** Ships go where this player's ships have been, whichever ships those were. */
export function favouriteSquares(fleets: readonly (readonly Hull[])[], rules: PlacingRules): ScaledStyle {
  const { sea } = rules;
  const usual = sum(rules.fleet.map((ship) => ship.length)) / (sea.width * sea.height);
  const heat = new Float64Array(sea.width * sea.height).fill(1 / Math.min(fleets.length, 8));
  recencies(fleets.length).forEach((recency, game) => {
    for (const hull of at(fleets, game)) for (const square of squaresOf(hull, sea)) add(heat, square, recency / usual);
  });
  const logHeat = heat.map(Math.log);
  const weigh = (hull: Hull) =>
    Math.exp(
      squaresOf(hull, sea).reduce((total, square) => total + at(logHeat, square), 0) * Math.min(1, 1.5 / hull.length),
    );
  return scaled(styleFrom(rules, 1, weigh), rules);
}

/** Most ships go back to a berth that a ship of their length has had, and the rest go anywhere. */
export function favouriteBerths(fleets: readonly (readonly Hull[])[], rules: PlacingRules): ScaledStyle {
  const style = styleFrom(rules, 1, () => LEANING / (rules.sea.width * rules.sea.height));
  recencies(fleets.length).forEach((recency, game) => {
    for (const { length, berth } of at(fleets, game)) {
      const weights = style.weights[length];
      if (weights) add(weights, berth, recency);
    }
  });
  return scaled(style, rules);
}
