// Where the title screen's entries lie.
import { sum } from '../../core/lists';
import { TOUCH_SIZE } from '../theme';
import { cutTop, tiles, type Rect } from './rect';

const GAP = 6;
const MAIN_ROW = 78;
const SMALL_ROW = 48;

const rowsOf = (main: number, others: number) => [
  ...Array<number>(main).fill(MAIN_ROW),
  ...Array<number>(Math.ceil(others / 2)).fill(SMALL_ROW),
];

/** The height that the title menu wants, and the least that it can do with. */
export function titleMenuHeights(main: number, others: number): { most: number; least: number } {
  const rows = rowsOf(main, others);
  return { most: sum(rows) + GAP * (rows.length - 1), least: rows.length * (TOUCH_SIZE + GAP) - GAP };
}

/** The ways to play across the whole width, and the other entries under them in two columns. `null` if they do not fit. */
export function layOutTitleMenu(box: Rect, main: number, others: number): Rect[] | null {
  const { most, least } = titleMenuHeights(main, others);
  if (box.height < least) return null;
  const slack = Math.min(1, (box.height - least) / (most - least));
  const span = (rows: number, height: number) => rows * (TOUCH_SIZE + (height - TOUCH_SIZE) * slack + GAP) - GAP;
  const rows = Math.ceil(others / 2);
  const [top, rest] = cutTop(box, span(main, MAIN_ROW), GAP);
  const columns = tiles(cutTop(rest, span(rows, SMALL_ROW))[0], 2, 1);
  return [...tiles(top, 1, main, GAP), ...columns.flatMap((column) => tiles(column, 1, rows, GAP)).slice(0, others)];
}
