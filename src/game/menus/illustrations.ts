// The small boards that explain things in How to play, drawn here as text.
import { at } from '../../core/lists';
import { unwrap } from '../../core/result';
import { parseCoord } from '../../core/rules/coordinates';
import { parseBerth } from '../../core/rules/layout-text';
import { PRESETS } from '../../core/rules/presets';
import type { ShipClass } from '../../core/rules/rule-set';
import type { Mark } from '../../core/rules/view';
import type { BoardPicture, ShipPicture } from '../shell/board-picture';

const SEA = { width: 6, height: 6, islands: [] };
const MARKS: Readonly<Record<string, Mark>> = { M: 'miss', H: 'hit', X: 'sunk' };
const fleet = PRESETS.classic.fleet;
const [carrier, battleship, cruiser, submarine, destroyer] = [
  at(fleet, 0),
  at(fleet, 1),
  at(fleet, 2),
  at(fleet, 3),
  at(fleet, 4),
];

function ship(type: ShipClass, ends: string, look: Partial<ShipPicture> = {}): ShipPicture {
  return { type, berth: unwrap(parseBerth(ends, type, SEA)), ...look };
}

function sketch(rows: string, ships: ShipPicture[] = [], cursor?: string): BoardPicture {
  const marks = Array.from(rows.replaceAll(' ', ''), (letter) => MARKS[letter] ?? 'unknown');
  const aim = cursor ? { cursor: unwrap(parseCoord(cursor, SEA)) } : {};
  return { id: 'illustration', label: '', sea: SEA, marks, ships, isOpen: false, ...aim };
}

const sunk = { sunk: true };

export const illustrations = {
  hide: sketch('...... ...... ...... ...... ...... ......', [
    ship(carrier, 'A1-E1'),
    ship(submarine, 'A3-A5'),
    ship(destroyer, 'F5-F6'),
    ship(battleship, 'C3-F3', { selected: true }),
  ]),
  fire: sketch('...... .M..M. ...... ..H... ...... M....M', [], 'D4'),
  follow: sketch('....M. .XXX.. ...... M...H. ....H. ..M...', [ship(cruiser, 'B2-D2', sunk)], 'E6'),
  win: sketch('XXXX.M .M...X ...M.X X....X X.M... ....M.', [
    ship(battleship, 'A1-D1', sunk),
    ship(submarine, 'F2-F4', sunk),
    ship(destroyer, 'A4-A5', sunk),
  ]),
};
