// Finished games for the tests of scores.
import { allCells } from '../../src/core/rules/coordinates';
import { cellsOf, covers } from '../../src/core/rules/layout';
import { parseLayout } from '../../src/core/rules/layout-text';
import { PRESETS } from '../../src/core/rules/presets';
import { headerFor } from './table';

const rules = PRESETS.classic;
const layout = parseLayout('A1-A5 C3-F3 H2-J2 B8-D8 J9-J10', rules).value;
const ships = layout.flatMap((berth, ship) => cellsOf(berth, rules.fleet[ship].length));
const water = allCells(rules.sea).filter(
  (cell) => !layout.some((berth, ship) => covers(berth, rules.fleet[ship].length, cell)),
);

/** A Classic game that seat 0 wins against Hard with this many missiles, from 17 to 80. */
export function wonIn(missiles, id = `game-${missiles}`, changes = {}) {
  const seats = [
    { name: 'Ann', level: null },
    { name: '', level: 'hard' },
  ];
  const shots = [...water.slice(0, missiles - ships.length), ...ships];
  const fire = (seat, cell) => ({ kind: 'fire', seat, target: 1 - seat, cells: [cell] });
  const turns = shots.flatMap((cell, turn) => [fire(0, cell), fire(1, water[turn])]).slice(0, -1);
  return {
    header: headerFor(rules, 2, { id, seats, ...changes }),
    entries: [...[0, 1].map((seat) => ({ kind: 'place', seat, layout })), ...turns],
  };
}
