// Text board: a sea drawn in letters, for the clipboard, the terminal and tests.
// Takes a sea's marks and the ships known on it; gives lines of `.`, `M`, `H`, `X`, `#`, `-` and, when revealed, `S`.
import { range } from '../lists';
import { columnName, indexOf, isOnSea, type Size } from './coordinates';
import { cellsOf, type MooredShip } from './layout';
import type { Counts, Mark } from './view';

const LETTERS: Record<Mark, string> = { unknown: '.', miss: 'M', hit: 'H', sunk: 'X', island: '#', clear: '-' };

export interface Chart {
  readonly sea: Size;
  readonly marks: readonly Mark[];
  readonly ships: readonly MooredShip[];
  /** They end each row, and stand under each column. */
  readonly counts?: Counts | undefined;
}

/** With `reveal`, the unhit squares of the ships are drawn as `S`. */
export function makeTextBoard({ sea, marks, ships, counts }: Chart, { reveal = false } = {}): string {
  const letters = marks.map((mark) => LETTERS[mark]);
  for (const cell of reveal ? ships.flatMap(({ berth, type }) => cellsOf(berth, type.length)) : []) {
    if (isOnSea(cell, sea) && marks[indexOf(cell, sea)] === 'unknown') letters[indexOf(cell, sea)] = 'S';
  }

  const columnWidth = Math.max(
    columnName(sea.width - 1).length,
    String(Math.max(0, ...(counts?.columns ?? []))).length,
  );
  const line = (label: string, cells: string[]) =>
    [label.padStart(String(sea.height).length), ...cells.map((cell) => cell.padStart(columnWidth))].join(' ');
  const rows = range(sea.height).map((y) =>
    line(String(y + 1), [
      ...letters.slice(y * sea.width, (y + 1) * sea.width),
      ...(counts ? [String(counts.rows[y])] : []),
    ]),
  );
  return [
    line('', range(sea.width).map(columnName)),
    ...rows,
    ...(counts ? [line('', counts.columns.map(String))] : []),
  ].join('\n');
}
