// Styles: the ways of placing a fleet that the Admiral can recognise, each as weights on berths and on touching.
// Takes placing rules, and for favourite places the earlier fleets; gives styles, and a layout's chance under one.
import { at, sum } from '../lists';
import type { Size } from '../rules/coordinates';
import { placingKey, type PlacingRules } from '../rules/rule-set';
import { add, berthsWithin, hullAt, squaresOf, touchingPairs, type Hull, type Style } from './berths';
import { surveyUntouched } from './survey';

/** A style, and the logarithm of the weight of all its layouts, which turns a weight into a chance. */
export interface ScaledStyle extends Style {
  readonly logTotal: number;
}

/** Each game counts this much as the one after it. */
export const FADING = 0.9;
/** The weight of a berth, or of a touch, that goes against a firm habit or a mere leaning. */
export const [FIRM, LEANING] = [0.005, 0.2];
const RULES_KEPT = 8;

/** Whether any square of the ship is on the rim of the sea. */
export const touchesEdge = ({ left, top, right, bottom }: Hull, { width, height }: Size): boolean =>
  left === 0 || top === 0 || right === width - 1 || bottom === height - 1;

/** Whether all of them are. */
export const liesAlongEdge = ({ left, top, right, bottom }: Hull, { width, height }: Size): boolean =>
  right === 0 || bottom === 0 || left === width - 1 || top === height - 1;

export const isAcross = ({ left, right }: Hull): boolean => right > left;
export const isUpright = ({ top, bottom }: Hull): boolean => bottom > top;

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

export const weightOf = ({ length, berth }: Hull, { weights }: Style): number => weights[length]?.[berth] ?? 1;

/** The logarithm of the chance that this style deals this layout. */
export function logChanceOf(hulls: readonly Hull[], style: ScaledStyle): number {
  const { touch, logTotal } = style;
  const berths = sum(hulls.map((hull) => Math.log(weightOf(hull, style))));
  return berths + (touch === 1 ? 0 : touchingPairs(hulls) * Math.log(touch)) - logTotal;
}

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
