// Board frame: where a sea's squares lie on the screen.
// Takes the room that a board has and the size of its sea; gives the box of the water and of each square.
import type { Coord, Size } from '../../core/rules/coordinates';
import { centred, rect, type Rect } from './rect';

/** Room for the row numbers on the left and the column letters above. */
export const GUTTER = { x: 24, y: 20 };
const LARGEST_CELL = 120;

/** Whether squares of this size are shown as a chart, not one by one. A small sea stays drawn for longer. */
export const isCharted = (cell: number, squares: number): boolean => cell < (squares <= 225 ? 5 : 9);

export interface BoardFrame {
  /** The water, without its labels. */
  readonly water: Rect;
  readonly cell: number;
  /** The top left square in sight. */
  readonly first: Coord;
  readonly columns: number;
  readonly rows: number;
  readonly isLabelled: boolean;
}

/** The largest board that fits, in the middle of its room. */
export function frameBoard(room: Rect, sea: Size, isLabelled = true, largest = LARGEST_CELL): BoardFrame {
  const gutter = isLabelled ? GUTTER : { x: 0, y: 0 };
  const inner = rect(room.x + gutter.x, room.y + gutter.y, room.width - gutter.x, room.height - gutter.y);
  const fitting = Math.min(inner.width / sea.width, inner.height / sea.height, largest);
  const cell = isCharted(fitting, sea.width * sea.height) ? Math.max(0.1, fitting) : Math.floor(fitting);
  const water = centred(inner, cell * sea.width, cell * sea.height);
  return {
    water: { ...water, x: Math.round(water.x), y: Math.round(water.y) },
    cell,
    first: { x: 0, y: 0 },
    columns: sea.width,
    rows: sea.height,
    isLabelled,
  };
}

/** The box of one square, in sight or not. */
export function cellBox({ water, cell, first }: BoardFrame, { x, y }: Coord): Rect {
  return rect(water.x + (x - first.x) * cell, water.y + (y - first.y) * cell, cell, cell);
}

/** Whether a square is within the part of the sea that the frame shows. */
export function isInSight({ first, columns, rows }: BoardFrame, { x, y }: Coord): boolean {
  return x >= first.x && y >= first.y && x < first.x + columns && y < first.y + rows;
}
