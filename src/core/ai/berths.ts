// Berths: numbers every berth of a sea, so that a weight for each fits in one flat list.
// Takes a sea and berths; gives their numbers, the boxes that they fill, and the squares under weighted berths.
import { at } from '../lists';
import { coordAt, isInBox, type Box, type Size } from '../rules/coordinates';
import type { Berth, Layout } from '../rules/layout';
import type { ShipClass } from '../rules/rule-set';
import { toMiddle } from '../rules/weapons';

export interface Hull extends Box {
  readonly length: number;
  readonly berth: number;
}

/** A way of placing fleets: a layout is as likely as the product of these weights. */
export interface Style {
  /** By ship length, then by berth number. Without a list, all berths weigh the same. */
  readonly weights: Readonly<Record<number, Float64Array>>;
  /** The weight of each pair of ships that touch. */
  readonly touch: number;
}

export const UNIFORM: Style = { weights: {}, touch: 1 };

export function add(totals: Float64Array, index: number, amount: number): void {
  totals[index] = (totals[index] ?? 0) + amount;
}

export function totalOf(weights: Float64Array): number {
  let total = 0;
  for (let index = 0; index < weights.length; index++) total += weights[index] ?? 0;
  return total;
}

/** A berth that lies across has the index of its first square; upright ones follow. A one-square ship lies across. */
export function hullAt(berth: number, length: number, { width, height }: Size): Hull {
  const isUpright = berth >= width * height;
  const first = isUpright ? berth - width * height : berth;
  const left = first % width;
  const top = (first - left) / width;
  const right = isUpright ? left : left + length - 1;
  return { left, top, right, bottom: isUpright ? top + length - 1 : top, length, berth };
}

/** A ship's berth as a numbered box. */
export function hullOf({ x, y, vertical }: Berth, length: number, sea: Size): Hull {
  return hullAt((vertical && length > 1 ? sea.height + y : y) * sea.width + x, length, sea);
}

export function hullsOf(layout: Layout, fleet: readonly ShipClass[], sea: Size): Hull[] {
  return layout.map((berth, ship) => hullOf(berth, at(fleet, ship).length, sea));
}

/** The indexes of the squares under a hull. */
export function squaresOf({ left, top, right, length }: Hull, { width }: Size): number[] {
  const squares: number[] = [];
  for (let step = 0; step < length; step++) squares.push(top * width + left + step * (right > left ? 1 : width));
  return squares;
}

/** King's moves between two boxes: 0 if they overlap, 1 if they touch. */
export function gap(a: Box, b: Box): number {
  return Math.max(0, a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
}

/** How many pairs of these ships touch, if only at a corner. */
export function touchingPairs(hulls: readonly Hull[]): number {
  return hulls.reduce(
    (pairs, hull, ship) => pairs + hulls.slice(0, ship).filter((to) => gap(hull, to) === 1).length,
    0,
  );
}

/** Visits every berth of this length that overlaps the box or, with a margin of 1, touches it. */
export function forBerthsNear(
  { left, top, right, bottom }: Box,
  margin: number,
  length: number,
  { width, height }: Size,
  visit: (berth: number, overlaps: boolean) => void,
): void {
  for (let upright = 0; upright < (length > 1 ? 2 : 1); upright++) {
    const across = upright ? 1 : length;
    const down = upright ? length : 1;
    const lastX = Math.min(right + margin, width - across);
    const lastY = Math.min(bottom + margin, height - down);
    for (let y = Math.max(0, top - margin - down + 1); y <= lastY; y++) {
      const sharesRow = y <= bottom && y + down > top;
      for (let x = Math.max(0, left - margin - across + 1); x <= lastX; x++)
        visit((upright * height + y) * width + x, sharesRow && x <= right && x + across > left);
    }
  }
}

/** The weight of each berth that lies wholly on allowed squares; 0 for the rest. */
export function berthsWithin(allowed: Uint8Array, length: number, sea: Size, weights?: Float64Array): Float64Array {
  const { width, height } = sea;
  const berths = new Float64Array(2 * allowed.length);
  for (let y = 0; y < height; y++) {
    for (let x = width - 1, run = 0; x >= 0; x--) {
      const berth = y * width + x;
      run = allowed[berth] ? run + 1 : 0;
      if (run >= length) berths[berth] = weights ? (weights[berth] ?? 0) : 1;
    }
  }
  for (let x = 0; x < width && length > 1; x++) {
    for (let y = height - 1, run = 0; y >= 0; y--) {
      const berth = (height + y) * width + x;
      run = allowed[y * width + x] ? run + 1 : 0;
      if (run >= length) berths[berth] = weights ? (weights[berth] ?? 0) : 1;
    }
  }
  return berths;
}

/** Takes the weight from every berth whose middle square lies outside the box. */
export function keepMiddlesIn(box: Box, berths: Float64Array, length: number, sea: Size): void {
  const [squares, step] = [sea.width * sea.height, toMiddle(length)];
  for (let berth = 0; berth < berths.length; berth++) {
    const middle = berth < squares ? berth + step : berth - squares + step * sea.width;
    if (berths[berth] && !isInBox(coordAt(middle, sea), box)) berths[berth] = 0;
  }
}

/** Adds each berth's weight, scaled, to every square under it. */
export function spread(berths: Float64Array, length: number, scale: number, sea: Size, squares: Float64Array): void {
  const count = squares.length;
  for (let berth = 0; berth < berths.length; berth++) {
    const weight = (berths[berth] ?? 0) * scale;
    if (!weight) continue;
    const stride = berth < count ? 1 : sea.width;
    for (let step = 0, square = berth < count ? berth : berth - count; step < length; step++, square += stride)
      add(squares, square, weight);
  }
}
