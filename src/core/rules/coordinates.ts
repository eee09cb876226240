// Coordinates: squares on a sea, their neighbours, and their names (A1 is top left; after Z comes AA).
// Takes squares or typed text; gives names, indexes, or a refusal that says what is wrong.
import { range } from '../lists';
import { latinCapitals, LONGEST_TEXT } from '../names';
import { ok, refuse, type Result } from '../result';

/** Counted from 0: `x` is the column and `y` the row. */
export interface Coord {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle of squares, with both ends included. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const LETTERS = 26;
const A = 'A'.charCodeAt(0);

/** One step up, down, left and right. */
export const SIDES: readonly Coord[] = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];
const CORNERS: readonly Coord[] = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: -1, y: 1 },
  { x: 1, y: 1 },
];

export const sameCoord = (a: Coord, b: Coord): boolean => a.x === b.x && a.y === b.y;
export const shifted = (cell: Coord, by: Coord): Coord => ({ x: cell.x + by.x, y: cell.y + by.y });

export const isInBox = ({ x, y }: Coord, box: Box): boolean =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** A square's place in a list that holds a sea row by row. */
export const indexOf = (cell: Coord, sea: Size): number => cell.y * sea.width + cell.x;
export const coordAt = (index: number, sea: Size): Coord => ({
  x: index % sea.width,
  y: Math.floor(index / sea.width),
});

/** Whether the square exists on this sea. */
export function isOnSea({ x, y }: Coord, sea: Size): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < sea.width && y < sea.height;
}

/** Every square, row by row. */
export function allCells(sea: Size): Coord[] {
  return range(sea.width * sea.height).map((index) => coordAt(index, sea));
}

/** The up to four squares that share a side with this one. */
export function neighbours(cell: Coord, sea: Size): Coord[] {
  return SIDES.map((side) => shifted(cell, side)).filter((next) => isOnSea(next, sea));
}

/** The up to eight squares that touch this one, corners included. */
export function surroundings(cell: Coord, sea: Size): Coord[] {
  return [...SIDES, ...CORNERS].map((step) => shifted(cell, step)).filter((next) => isOnSea(next, sea));
}

/** `A` for 0, `Z` for 25, `AA` for 26. */
export function columnName(x: number): string {
  const before = x >= LETTERS ? columnName(Math.floor(x / LETTERS) - 1) : '';
  return before + String.fromCharCode(A + (x % LETTERS));
}

/** The square's name, like `B3`. */
export function makeCoord(cell: Coord): string {
  return `${columnName(cell.x)}${cell.y + 1}`;
}

/** Says that a square is not on this sea, and which are. */
export function refuseOffBoard(name: string, sea: Size) {
  return refuse('off-board', name, makeCoord({ x: sea.width - 1, y: sea.height - 1 }));
}

const LETTERS_OR_DIGITS = /[A-Z]+|\d+/g;

/** Latin capitals, with a hyphen for any dash and for the word "to". */
export const plainSquares = (typed: string): string => latinCapitals(typed).replace(/\bTO\b|\p{Pd}/gu, '-');

/** Reads squares in any letter case, spacing and order: `B3`, `b 3`, `3b`, `A1-A3`, `a1 to a3`. */
export function parseCoords(typed: string, sea: Size): Result<Coord[]> {
  if (typed.length > LONGEST_TEXT) return refuse('text-too-long', LONGEST_TEXT);
  const plain = plainSquares(typed);
  const parts = plain.match(LETTERS_OR_DIGITS) ?? [];
  if (parts.length === 0 || /[^A-Z\d\s\p{P}]/u.test(plain)) return refuse('not-a-square', typed);

  const cells: Coord[] = [];
  for (let next = 0; next < parts.length; next += 2) {
    const pair = parts.slice(next, next + 2);
    const letters = pair.find((part) => /^[A-Z]{1,2}$/.test(part));
    const digits = pair.find((part) => /^\d{1,6}$/.test(part));
    if (!letters || !digits) return refuse('not-a-square', typed);
    const column = Array.from(letters).reduce((total, letter) => total * LETTERS + letter.charCodeAt(0) - A + 1, 0);
    const cell = { x: column - 1, y: Number(digits) - 1 };
    if (!isOnSea(cell, sea)) return refuseOffBoard(letters + digits, sea);
    cells.push(cell);
  }
  return ok(cells);
}

/** As `parseCoords`, but `A1-A3` stands for every square from one to the other. */
export function parseRanges(typed: string, sea: Size): Result<Coord[]> {
  const given = parseCoords(typed, sea);
  if (!given.ok) return given;
  const gaps = plainSquares(typed).split(LETTERS_OR_DIGITS);
  const cells: Coord[] = [];
  for (const [place, end] of given.value.entries()) {
    const start = gaps[2 * place]?.includes('-') ? cells.at(-1) : undefined;
    if (!start) {
      cells.push(end);
      continue;
    }
    const [across, down] = [end.x - start.x, end.y - start.y];
    if (across && down) return refuse('not-in-line', makeCoord(start), makeCoord(end));
    for (let step = 1; step <= Math.abs(across + down); step++)
      cells.push(shifted(start, { x: step * Math.sign(across), y: step * Math.sign(down) }));
  }
  return ok(cells);
}

/** Reads exactly one square. */
export function parseCoord(typed: string, sea: Size): Result<Coord> {
  const cells = parseCoords(typed, sea);
  if (!cells.ok) return cells;
  const [cell, another] = cells.value;
  return cell && !another ? ok(cell) : refuse('not-a-square', typed);
}
