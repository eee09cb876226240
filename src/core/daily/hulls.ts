// Every berth of a square sea, worked out once for each size. Squares go by their index.
import { range } from '../lists';
import { coordAt, indexOf, neighbours, surroundings, type Coord } from '../rules/coordinates';
import { cellsOf } from '../rules/layout';

export interface Hull {
  readonly squares: readonly number[];
  /** The squares round it, where no other ship may lie. */
  readonly ring: readonly number[];
  /** The one that it lies along, among the rows and then the columns. */
  readonly line: number;
}

export interface Geometry {
  /** By ship length. */
  readonly hulls: readonly (readonly Hull[])[];
  /** By square: those that touch it by a side, and those that do by a corner. */
  readonly sides: readonly (readonly number[])[];
  readonly corners: readonly (readonly number[])[];
}

const LONGEST_SHIP = 4;
const known = new Map<number, Geometry>();

function survey(side: number): Geometry {
  const sea = { width: side, height: side };
  const cells = range(side * side).map((square) => coordAt(square, sea));
  const indexes = (some: readonly Coord[]) => [...new Set(some.map((cell) => indexOf(cell, sea)))];
  const hullsOf = (length: number, vertical: boolean) =>
    cells
      .filter(({ x, y }) => (vertical ? y : x) + length <= side)
      .map((first) => {
        const parts = cellsOf({ ...first, vertical }, length);
        const squares = indexes(parts);
        const ring = indexes(parts.flatMap((part) => surroundings(part, sea))).filter(
          (near) => !squares.includes(near),
        );
        return { squares, ring, line: vertical ? side + first.x : first.y };
      });
  return {
    hulls: range(LONGEST_SHIP + 1).map((length) => [
      ...hullsOf(length, false),
      ...(length > 1 ? hullsOf(length, true) : []),
    ]),
    sides: cells.map((cell) => indexes(neighbours(cell, sea))),
    corners: cells.map((cell) => indexes(surroundings(cell, sea).filter(({ x, y }) => x !== cell.x && y !== cell.y))),
  };
}

export function geometryOf(side: number): Geometry {
  const geometry = known.get(side) ?? survey(side);
  known.set(side, geometry);
  return geometry;
}
