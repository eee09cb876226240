import { describe, expect, it } from 'vitest';
import { reliability } from '../../../scripts/bench/calibration';
import { shipChances } from '../../../src/core/ai/chances';
import { range, sum } from '../../../src/core/lists';
import { createRandom } from '../../../src/core/random';
import { Board } from '../../../src/core/referee/board';
import { seaView } from '../../../src/core/referee/views';
import { allCells, parseCoords } from '../../../src/core/rules/coordinates';
import { checkLayout } from '../../../src/core/rules/layout';
import { parseLayout } from '../../../src/core/rules/layout-text';
import { PRESETS } from '../../../src/core/rules/presets';
import { shipClass } from '../../../src/core/rules/rule-set';
import { rulesFor } from '../../support/table';

function played(rules, layout, shots, scans = '') {
  const board = new Board(rules, layout);
  const squares = (typed) => (typed ? parseCoords(typed, rules.sea).value : []);
  for (const cell of squares(scans)) board.scan(cell);
  board.fire(squares(shots));
  return board;
}

/** Plays the same shots at every legal layout of two ships, and counts those that look alike. */
function countedChances(rules, view, shots, scans) {
  const berths = allCells(rules.sea).flatMap((cell) => [false, true].map((vertical) => ({ ...cell, vertical })));
  const alike = berths
    .flatMap((first) => berths.map((second) => [first, second]))
    .filter((layout) => checkLayout(rules, layout).ok)
    .map((layout) => played(rules, layout, shots, scans))
    .filter((board) => JSON.stringify(seaView(board, false)) === JSON.stringify(view));
  return allCells(rules.sea).map(
    (cell) =>
      alike.filter((board) => board.cell(cell).mark === 'unknown' && board.cell(cell).ship).length / alike.length,
  );
}

describe('the chance of a ship', () => {
  const scanned = [shipClass('Ghost', 3, { stealth: true }), shipClass('Ferry', 2, { civilian: true })];

  it.each([
    ['before any shot', [3, 2], {}, ''],
    ['after misses', [3, 2], {}, 'A1 C4 E2'],
    ['after two hits that may be one ship or two', [3, 2], {}, 'C2 C3 A1'],
    ['where hits name the ship', [3, 2], { hitsNameShip: true }, 'C2 C3'],
    ['after a sinking', [3, 2], {}, 'C3 D3 B2'],
    ['where ships may not touch', [3, 2], { shipsMayTouch: false }, 'C2', '', 'B2-D2 C4-D4'],
    ['after scans, with stealth and a civilian', scanned, { scan: true }, 'C2', 'D4 B2'],
  ])('is exact for two ships %s', (_, fleet, changes, shots, scans = '', typed = 'B2-D2 C3-D3') => {
    const rules = rulesFor(5, 4, fleet, changes);
    const view = seaView(played(rules, parseLayout(typed, rules).value, shots, scans), false);
    const chances = shipChances(view, rules);
    countedChances(rules, view, shots, scans).forEach((counted, square) =>
      expect(chances[square]).toBeCloseTo(counted, 9),
    );
  });

  it('is within half a point of the known figures for an untouched Classic sea', () => {
    const chances = shipChances(seaView(new Board(PRESETS.classic), false), PRESETS.classic);
    expect(Math.abs(chances[0] - 0.08)).toBeLessThan(0.005);
    expect(Math.abs(chances[44] - 0.2136)).toBeLessThan(0.005);
    expect(sum([...chances])).toBeCloseTo(17);
  });

  it('takes nothing from a view that shows the fleet', () => {
    const rules = PRESETS.stealth;
    const board = played(rules, parseLayout('A1-A5 C3-F3 H2-J2 B8-D8 J9', rules).value, 'A2 D3 E5', 'B5');
    expect(shipChances(seaView(board, true), rules)).toEqual(shipChances(seaView(board, false), rules));
  });

  it.each(['classic', 'stealth', 'sea-battle'])('is borne out on %s, among the scattered hits of random fire', (id) => {
    const { bands } = reliability(PRESETS[id], 'easy', 60, 20, createRandom(5));
    for (const band of range(4)) expect(Math.abs(bands[band].shown - bands[band].held)).toBeLessThan(0.05);
  });
});
