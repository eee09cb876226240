// Crowding: ships that have not been found still keep out of each other's way, which pushes them towards the edges.
// Takes where each kind would lie if it were alone; corrects that in place, and gives the chance that they all fit.
import { at, sum } from '../lists';
import type { Size } from '../rules/coordinates';
import { totalOf } from './berths';

/** The expected number of unfound ships of one kind on each berth. */
export interface Unfound {
  readonly length: number;
  readonly unfound: Float64Array;
}

/** Running totals over the berths, laid out as two seas one above the other, so that any box of them sums at once. */
function runningTotals(berths: Float64Array, { width, height }: Size): Float64Array {
  const totals = new Float64Array((width + 1) * (2 * height + 1));
  for (let y = 0; y < 2 * height; y++) {
    for (let x = 0, row = 0; x < width; x++) {
      row += berths[y * width + x] ?? 0;
      totals[(y + 1) * (width + 1) + x + 1] = row + (totals[y * (width + 1) + x + 1] ?? 0);
    }
  }
  return totals;
}

/** The weight of the berths of this length that overlap a box, which may reach over the edge. */
function weightOn(totals: Float64Array, length: number, x: number, y: number, across: number, down: number, sea: Size) {
  const row = sea.width + 1;
  const right = Math.min(sea.width, x + across);
  const bottom = Math.min(sea.height, y + down);
  let weight = 0;
  for (let upright = 0; upright < 2; upright++) {
    const left = Math.max(0, upright ? x : x - length + 1);
    const above = (upright * sea.height + Math.max(0, upright ? y - length + 1 : y)) * row;
    const under = (upright * sea.height + bottom) * row;
    weight += (totals[under + right] ?? 0) - (totals[under + left] ?? 0);
    weight -= (totals[above + right] ?? 0) - (totals[above + left] ?? 0);
  }
  return weight;
}

/** Ships are taken pair by pair, which is an estimate, so no berth is ruled out by it altogether. */
const LEAST_ROOM = 1e-3;

/** Gives the logarithm of the chance that they fit, in which a pair that touches counts `touch` times. */
export function makeRoom(kinds: readonly Unfound[], touch: number, sea: Size): number {
  const { width, height } = sea;
  const others = kinds
    .map(({ length, unfound }) => ({ length, unfound, ships: totalOf(unfound), totals: runningTotals(unfound, sea) }))
    .filter(({ ships }) => ships > 1e-9);
  const allShips = sum(others.map(({ ships }) => ships));
  let logFit = 0;
  for (const kind of others) {
    const { length, unfound, ships } = kind;
    // A kind counts less than one ship where it may be the one that was hit. If it is not, another is, so rivals are fewer.
    const itself = Math.min(1, ships);
    const presence = allShips > 1 + 1e-9 ? (allShips - 1) / (allShips - itself) : 0;
    for (let berth = 0; berth < unfound.length; berth++) {
      let weight = unfound[berth] ?? 0;
      if (!weight) continue;
      const isUpright = berth >= width * height;
      const x = berth % width;
      const y = (berth - x) / width - (isUpright ? height : 0);
      const across = isUpright ? 1 : length;
      const down = isUpright ? length : 1;
      for (let index = 0; index < others.length; index++) {
        const other = at(others, index);
        const rivals = presence * (other === kind ? ships - itself : other.ships);
        if (rivals < 1e-9) continue;
        let clash = touch && touch * weightOn(other.totals, other.length, x, y, across, down, sea);
        if (touch !== 1)
          clash += (1 - touch) * weightOn(other.totals, other.length, x - 1, y - 1, across + 2, down + 2, sea);
        const room = Math.max(LEAST_ROOM, 1 - clash / other.ships);
        weight *= rivals < 1 + 1e-9 ? 1 - rivals * (1 - room) : room ** rivals;
      }
      unfound[berth] = weight;
    }
    const fit = totalOf(unfound) / ships;
    for (let berth = 0; berth < unfound.length; berth++) unfound[berth] = (unfound[berth] ?? 0) / fit;
    // Each pair is met from both sides.
    logFit += (ships * Math.log(fit)) / 2;
  }
  return logFit;
}
