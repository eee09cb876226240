// Sonar: how many ship squares lie in each row and column, and how far the shots so far have met those counts.
import { range } from '../lists';
import type { Coord, Size } from './coordinates';
import { LIMITS } from './rule-set';
import type { Counts, Mark } from './view';

/** A row or a column. Its squares are given by their index. */
export interface SonarLine {
  readonly isRow: boolean;
  /** From 0. */
  readonly place: number;
  readonly count: number;
  /** Its ship squares that are not yet hit. */
  readonly missing: number;
  readonly squares: readonly number[];
  /** Those that are still unknown. */
  readonly open: readonly number[];
}

export function countsOf(shipSquares: readonly Coord[], { width, height }: Size): Counts {
  return {
    rows: range(height).map((row) => shipSquares.filter(({ y }) => y === row).length),
    columns: range(width).map((column) => shipSquares.filter(({ x }) => x === column).length),
  };
}

const MOST_SIZES_KEPT = 8;
const squaresBySize = new Map<number, readonly (readonly number[])[]>();

function squaresOfLines(width: number, height: number) {
  const key = width * (LIMITS.side.most + 1) + height;
  const squares = squaresBySize.get(key) ?? [
    ...range(height).map((y) => range(width).map((x) => y * width + x)),
    ...range(width).map((x) => range(height).map((y) => y * width + x)),
  ];
  if (squaresBySize.size > MOST_SIZES_KEPT) squaresBySize.clear();
  squaresBySize.set(key, squares);
  return squares;
}

/** The rows from the top, then the columns from the left. */
export function sonarLines({ rows, columns }: Counts, marks: readonly Mark[]): SonarLine[] {
  return squaresOfLines(columns.length, rows.length).map((squares, line) => {
    const isRow = line < rows.length;
    const place = isRow ? line : line - rows.length;
    const count = (isRow ? rows : columns)[place] ?? 0;
    const open: number[] = [];
    let missing = count;
    for (const square of squares) {
      const mark = marks[square];
      if (mark === 'unknown') open.push(square);
      else if (mark === 'hit' || mark === 'sunk') missing--;
    }
    return { isRow, place, count, missing, squares, open };
  });
}

/** The open squares that the counts alone settle: water in a line that is met, ships in one with just enough room. */
export function settledSquares(counts: Counts | undefined, marks: readonly Mark[]) {
  const lines = counts ? sonarLines(counts, marks) : [];
  return {
    water: new Set(lines.flatMap(({ missing, open }) => (missing === 0 ? open : []))),
    ships: new Set(lines.flatMap(({ missing, open }) => (missing === open.length ? open : []))),
  };
}
