// Fits a weight to each square, its pull, so that fleets drawn by those weights cover the sea in a wanted way.
// A berth weighs the product of its squares' pulls.
import { at } from '../lists';
import type { Size } from '../rules/coordinates';
import { squaresOf, totalOf, type Hull } from './berths';

/** In squares × ship squares. On a larger sea a uniform layout is nearly even already, and nothing is fitted. */
export const MOST_FITTING_WORK = 60_000;
/** A square that few berths reach would otherwise draw the same ship to it every time. */
const MOST_PULL = 6;

export const pullOn = (hull: Hull, pull: Float64Array, sea: Size): number =>
  squaresOf(hull, sea).reduce((weight, square) => weight * at(pull, square), 1);

/** Makes squares pull harder where `chances` falls short of its share of `wanted`. Long ships need a small `step`. */
export function adjustPull(pull: Float64Array, chances: Float64Array, wanted: Float64Array, step: number): void {
  const scale = totalOf(chances) / totalOf(wanted.filter((_, square) => at(chances, square) > 0));
  chances.forEach((chance, square) => {
    if (chance) pull[square] = Math.min(MOST_PULL, at(pull, square) * ((scale * at(wanted, square)) / chance) ** step);
  });
}
