// Readouts: what a key reads out for a player who cannot see the board: the fleets, the last shots, the cursor's lines.
// Takes any screen's outline; gives sentences. They say nothing that the screen does not show.

import { at, range } from '../../core/lists';
import { columnName, isOnSea, makeCoord, type Coord, type Size } from '../../core/rules/coordinates';
import { cellsOf, type MooredShip } from '../../core/rules/layout';
import { makeBerth } from '../../core/rules/layout-text';
import { sentence, shipName, text } from '../../core/text';
import {
  describeCell,
  describeLine,
  focusOf,
  includesCell,
  linesThrough,
  stateOf,
  type BoardPicture,
} from './board-picture';
import type { Outline } from './screen';

const SHOTS_READ = 5;

/** A ship that is being placed may hang over the edge, where squares have no names. */
function whereabouts({ type, berth }: MooredShip, sea: Size): string {
  const cells = cellsOf(berth, type.length).filter((cell) => isOnSea(cell, sea));
  return text.readouts.ship({
    name: shipName(type),
    ends: makeBerth({ ...berth, ...at(cells, 0) }, cells.length),
    overhangs: cells.length < type.length,
  });
}

function fleets({ lists = [], boards = [] }: Outline): string {
  const states = lists
    .filter(({ kind }) => kind === 'fleet')
    .map(({ label, items }) => text.readouts.list({ label, items: items.join('; ') }));
  const berths = boards
    .filter(({ ships }) => ships.length)
    .map(({ label, ships, sea }) =>
      text.readouts.list({ label, items: ships.map((ship) => whereabouts(ship, sea)).join('; ') }),
    );
  return [...states, ...berths].join(' ') || text.readouts.noFleets;
}

function lastShots({ lists = [] }: Outline): string {
  const log = lists.find(({ kind }) => kind === 'log');
  return log ? log.items.slice(0, SHOTS_READ).join(' ') || sentence(text.battle.noShots) : text.readouts.noLog;
}

/** Only the squares that have something on them, or a line of a hundred would never end. */
function line(board: BoardPicture, name: string, cells: readonly Coord[]): string {
  const marked = cells.filter(
    (cell) => !['unknown', 'water'].includes(stateOf(board, cell)) || includesCell(board.pencilled, cell),
  );
  return text.readouts.list({
    label: name,
    items: (marked.length
      ? marked.map((cell) => describeCell({ ...board, counts: undefined }, cell))
      : [text.readouts.emptyLine]
    ).join('; '),
  });
}

function rowAndColumn({ boards = [] }: Outline): string {
  const board = boards.find(focusOf);
  const focus = board && focusOf(board);
  if (!board || !focus) return text.readouts.noCursor;
  const row = range(board.sea.width).map((x) => ({ x, y: focus.y }));
  const column = range(board.sea.height).map((y) => ({ x: focus.x, y }));
  const counts = linesThrough(board, focus).map(describeLine);
  const sonar = counts.length ? `${text.readouts.list({ label: text.sonar.label, items: counts.join('; ') })} ` : '';
  return `${makeCoord(focus)}. ${sonar}${line(board, text.readouts.row({ number: focus.y + 1 }), row)} ${line(board, text.readouts.column({ name: columnName(focus.x) }), column)}`;
}

export const READOUTS = { readFleets: fleets, readShots: lastShots, readLines: rowAndColumn };

export const isReadout = (button: string): button is keyof typeof READOUTS => Object.hasOwn(READOUTS, button);
