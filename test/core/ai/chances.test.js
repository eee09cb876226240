import { describe, expect, it } from 'vitest';
import { reliability } from '../../../scripts/bench/calibration';
import { scanArea } from '../../../src/core/rules/aiming';
import { shipChances } from '../../../src/core/ai/chances';
import { range, sum } from '../../../src/core/lists';
import { createRandom } from '../../../src/core/random';
import { Board } from '../../../src/core/referee/board';
import { seaView } from '../../../src/core/referee/views';
import { allCells, indexOf, parseCoords } from '../../../src/core/rules/coordinates';
import { checkLayout } from '../../../src/core/rules/layout';
import { parseLayout } from '../../../src/core/rules/layout-text';
import { PRESETS } from '../../../src/core/rules/presets';
import { shipClass } from '../../../src/core/rules/naming';
import { percent, percentFigure } from '../../../src/core/text';
import { anyGame, holds, playGame } from '../../support/arbitraries';
import { cell, rulesFor } from '../../support/table';

function played(rules, layout, shots, scans = '') {
  const board = new Board(rules, layout);
  const squares = (typed) => (typed ? parseCoords(typed, rules.sea).value : []);
  for (const cell of squares(scans)) board.sense(cell, scanArea(cell, board.rules.sea));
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

  it.each([
    [
      'G3',
      'B4-E4 C7-E7 J8-J10 G1-G2 J1-J2 C9-C10 H8 I4 D1 A9',
      'I3 H9 G6 D7 I1 F1 A9 B3 D10 C1 I7 A1 F4 J7 B4 I8 E9 F2 G9 D5 E2 A6 H3 B2 I2 C5 E6 D3 B1 F9 H10 I5 I4 I6 H7 C7 H8 H6 F7 D8 D6 A7 C6 J1 F5 B7 C2 D2 H1 F6 C3 F10 G10 H2',
    ],
    [
      'H3',
      'C6-F6 C8-E8 H5-J5 F1-F2 A10-B10 B4-C4 I9 A7 C2 A2',
      'H2 G1 G7 H6 E8 D9 A7 F8 G10 H9 H1 C7 A4 E9 E10 H4 B5 B10 F3 F9 I9 J2 A10 D7 E4 D8 E3 G4 A5 I2 J4 I4 D1 F4 A3 H7 C3 C1 F7 E7 D4 D10 I1 A2 F1',
    ],
  ])('is not shown as certain on the water at %s, where ships may not touch', (water, typed, shots) => {
    const rules = PRESETS['sea-battle'];
    const board = played(rules, parseLayout(typed, rules).value, shots);
    const chances = shipChances(seaView(board, false), rules);
    expect(board.cell(cell(water)).ship).toBeUndefined();
    expect(percent(chances[indexOf(cell(water), rules.sea)])).toBe('99%');
  });

  it('is 1 only on a ship and 0 only on water, under any rules', () => {
    let certain = 0;
    holds(
      anyGame,
      (game) => {
        const { state } = playGame({ ...game, levels: ['easy', 'easy'] }, game.seed % 100);
        const { board } = state.seats[0];
        const chances = shipChances(seaView(board, false), game.rules);
        allCells(game.rules.sea).forEach((square, index) => {
          const { mark, ship } = board.cell(square);
          if (mark === 'unknown') expect(chances[index]).not.toBe(ship ? 0 : 1);
          if (chances[index] === 1) certain++;
        });
      },
      150,
    );
    expect(certain).toBeGreaterThan(20);
  });

  it('is never rounded to 0% or 100%', () => {
    const shares = [0, 0.00001, 0.003, 0.996, 1];
    expect(shares.map(percent)).toEqual(['0%', '<0.01%', '0.3%', '99%', '100%']);
    expect(shares.map(percentFigure)).toEqual(['0', '<1', '<1', '99', '100']);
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
