// Hiding: the Admiral's fleets, drawn so that every square is about equally likely to hold a ship.
// Takes placing rules and a source of randomness; gives a layout, or nothing on a sea too large or crowded for it.
import { at } from '../lists';
import type { Random } from '../random';
import type { Layout } from '../rules/layout';
import type { PlacingRules } from '../rules/rule-set';
import { gap, hullAt, spread, type Hull } from './berths';
import { workOf } from './history';
import { adjustPull, MOST_FITTING_WORK, pullOn } from './pull';
import { rememberedByRules, styleFrom } from './styles';
import { surveyUntouched } from './survey';

const FITTING_ROUNDS = 14;
const MOST_DRAWS = 4000;

/**
 * By ship length, running totals of berth weights. The shortest ships are found last, so they are spread evenly by
 * themselves; the others fill in so that the whole fleet is even too.
 */
const evenWeights = rememberedByRules((rules): Map<number, Float64Array> => {
  const { sea } = rules;
  const lengths = rules.fleet.map((ship) => ship.length);
  const [shortest, longest] = [Math.min(...lengths), Math.max(...lengths)];
  const everySquare = (value: number) => new Float64Array(sea.width * sea.height).fill(value);
  const [shortPull, longPull, even] = [everySquare(1), everySquare(1), everySquare(1)];
  const style = () => styleFrom(rules, 1, (hull) => pullOn(hull, hull.length === shortest ? shortPull : longPull, sea));
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    const [short, all] = [everySquare(0), everySquare(0)];
    for (const { unfound, length } of surveyUntouched(rules, style())?.kinds ?? []) {
      spread(unfound, length, 1, sea, all);
      if (length === shortest) spread(unfound, length, 1, sea, short);
    }
    adjustPull(shortPull, short, even, 1 / shortest);
    adjustPull(longPull, all, even, 1.5 / longest);
  }
  return new Map(
    Object.entries(style().weights).map(([length, weights]) => {
      let total = 0;
      return [Number(length), weights.map((weight) => (total += weight))];
    }),
  );
});

function drawBerth(totals: Float64Array, random: Random): number {
  const drawn = random() * at(totals, totals.length - 1);
  let [low, high] = [0, totals.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (at(totals, middle) > drawn) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Redraws the whole layout at any conflict, as a uniform one is. */
export function evenLayout(rules: PlacingRules, random: Random): Layout | null {
  const { sea, fleet, shipsMayTouch } = rules;
  if (workOf(rules) > MOST_FITTING_WORK) return null;
  const weights = evenWeights(rules);
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const hulls: Hull[] = [];
    for (const { length } of fleet) {
      const totals = weights.get(length);
      if (!totals?.at(-1)) return null;
      const hull = hullAt(drawBerth(totals, random), length, sea);
      if (hulls.some((other) => gap(hull, other) <= (shipsMayTouch ? 0 : 1))) break;
      hulls.push(hull);
    }
    if (hulls.length === fleet.length)
      return hulls.map(({ left, top, bottom }) => ({ x: left, y: top, vertical: bottom > top }));
  }
  return null;
}
