// Text board: a sea drawn in letters, for the clipboard, the terminal and tests.
// Takes a view of a sea; gives lines of `.`, `M`, `H`, `X`, `#`, `-` and, when revealed, `S`.
import { at, range } from '../lists';
import { columnName, indexOf } from './coordinates';
import { cellsOf } from './layout';
import type { RuleSet } from './rule-set';
import type { Mark, SeaView } from './view';

const LETTERS: Record<Mark, string> = { unknown: '.', miss: 'M', hit: 'H', sunk: 'X', island: '#', clear: '-' };

/** With `reveal`, the unhit squares of every ship that the view knows are drawn as `S`. */
export function makeTextBoard(view: SeaView, { sea, fleet }: RuleSet, { reveal = false } = {}): string {
  const letters = view.marks.map((mark) => LETTERS[mark]);
  view.ships.forEach(({ berth }, ship) => {
    for (const cell of reveal && berth ? cellsOf(berth, at(fleet, ship).length) : []) {
      if (view.marks[indexOf(cell, sea)] === 'unknown') letters[indexOf(cell, sea)] = 'S';
    }
  });

  const columnWidth = columnName(sea.width - 1).length;
  const line = (label: string, cells: string[]) =>
    [label.padStart(String(sea.height).length), ...cells.map((cell) => cell.padStart(columnWidth))].join(' ');
  const rows = range(sea.height).map((y) => line(String(y + 1), letters.slice(y * sea.width, (y + 1) * sea.width)));
  return [line('', range(sea.width).map(columnName)), ...rows].join('\n');
}
