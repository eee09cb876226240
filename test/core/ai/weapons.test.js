// How the levels and the coach use weapons, flashes and flares.
import { describe, expect, it } from 'vitest';
import { shipChances } from '../../../src/core/ai/chances';
import { chooseMove } from '../../../src/core/ai/levels';
import { bestAims, prospectsOf, weighAim } from '../../../src/core/ai/weapon-aim';
import { range } from '../../../src/core/lists';
import { rateWeapon, reviewGame } from '../../../src/core/match/review';
import { createRandom } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { LEVELS } from '../../../src/core/rules/commands';
import { allCells, indexOf, makeCoord } from '../../../src/core/rules/coordinates';
import { shipClass } from '../../../src/core/rules/naming';
import { PRESETS } from '../../../src/core/rules/presets';
import { rowOf, WEAPON_IDS } from '../../../src/core/rules/weapons';
import { playGame } from '../../support/arbitraries';
import { cell, cells, rulesFor, Table } from '../../support/table';

const rules = (weapon) => rulesFor(10, 10, [shipClass('Ark', 2, { weapon })]);
const moves = (level, table, seat, use, count = 20) =>
  range(count).map((seed) => chooseMove(level, table.view(seat), seat, createRandom(seed), undefined, use));

/** Seat 0's one ship, on H8-I8, has fired so many times. */
function flashed(times) {
  const table = new Table(rules('torpedo'), ['H8-I8', 'J9-J10']);
  for (const row of range(times)) {
    table.state.turn = 0;
    unwrap(table.launch(0, `A${row + 1}`));
  }
  return table;
}

describe.each(['hard', 'admiral'])('%s', (level) => {
  it.each([
    [1, /^[F-J]/],
    [2, /^[F-J]([6-9]|10)$/],
    [3, /^H8$/],
  ])('aims by a ship’s flash number %i', (times, squares) => {
    for (const move of moves(level, flashed(times), 1)) expect(makeCoord(move.cells[0])).toMatch(squares);
  });

  it('keeps off the water that a flare has shown to be empty', () => {
    const table = new Table(rulesFor(4, 3, [shipClass('Ark', 2, { weapon: 'flare' })]), ['A1-A2', 'D1-D2']);
    unwrap(table.launch(0, 'B2', '', 2));
    for (const move of moves(level, table, 0)) expect(move.cells[0].x).toBe(3);
  });

  it('holds the fire of a small ship that is still hidden, and not once it has been hit', () => {
    const table = new Table(rules('depth-charges'), ['H8-I8', 'J9-J10']);
    table.state.seats[0].charges = 6;
    const kinds = () => new Set(moves(level, table, 0).map(({ kind }) => kind));
    expect(kinds()).toEqual(new Set(['fire']));
    table.state.seats[0].board.fire(cells('H8'));
    expect(kinds()).toEqual(new Set(['weapon']));
  });
});

it.each(LEVELS)('%s fires at a hull that a flare has lit', (level) => {
  const table = new Table(rules('flare'), ['H8-I8', 'C3-D3']);
  unwrap(table.launch(0, 'B2', '', 2));
  for (const move of moves(level, table, 0)) expect(move.cells).toEqual(cells('C3'));
});

it.each(LEVELS)('%s uses weapons in a game of Arsenal', (level) => {
  const { record } = playGame({ rules: PRESETS.arsenal, levels: [level, level], seed: 3 });
  expect(record.entries.filter(({ kind }) => kind === 'weapon').length).toBeGreaterThan(3);
});

it('eager fires the strike that promises most hits as soon as it can, and never fires none', () => {
  const fleet = 'A1-E1 A3-D3 A5-C5 A7-C7 A9-B9';
  const table = new Table(PRESETS.arsenal, [fleet, fleet]);
  const used = (charges, use) => {
    table.state.seats[0].charges = charges;
    return [...new Set(moves('hard', table, 0, use, 5).map(({ from }) => PRESETS.arsenal.fleet[from]?.weapon))];
  };
  expect([used(1, 'eager'), used(2, 'eager'), used(6, 'eager'), used(6, 'never')]).toEqual([
    [undefined],
    ['depth-charges'],
    ['barrage'],
    [undefined],
  ]);
});

it.each([...WEAPON_IDS, { name: 'Hook', pattern: ['x..', 'xxx'], effect: 'strike', cost: 1 }])(
  'the quick search finds the best of all aims of %j',
  (weapon) => {
    const { state } = playGame({ rules: PRESETS.arsenal, levels: ['medium', 'medium'], seed: 5 }, 24);
    const { sea } = PRESETS.arsenal;
    const known = Object.assign(new Table(PRESETS.arsenal, ['', '']), { state }).view().captains[1].sea;
    const [row, prospects] = [rowOf(weapon), prospectsOf(shipChances(known, PRESETS.arsenal), known, sea)];
    const worths = allCells(sea).flatMap((at) =>
      row.headings.map((heading) => weighAim(row, { cell: at, heading }, prospects).worth),
    );
    expect(weighAim(row, bestAims(row, prospects)[0], prospects).worth).toBeCloseTo(Math.max(...worths), 6);
  },
);

describe('the coach', () => {
  const chancesOf = (table, seat) => {
    const chances = shipChances(table.view().captains[seat].sea, table.rules);
    return (square) => chances[indexOf(cell(square), table.rules.sea)];
  };

  it('knows what flashes have told', () => {
    expect(['B5', 'H3'].map(chancesOf(flashed(2), 0))).toEqual([0, 0]);
    expect(['H8', 'I8', 'H9', 'G8'].map(chancesOf(flashed(3), 0))).toEqual([1, 0.5, 0.5, 0]);
  });

  it('knows what a flare has lit', () => {
    const table = new Table(rules('flare'), ['H8-I8', 'C3-D3']);
    unwrap(table.launch(0, 'B2'));
    expect(['C3', 'D3', 'C4', 'B3', 'H8'].map(chancesOf(table, 1))).toEqual([1, 0.5, 0.5, 0, 0]);
  });

  it('rates a weapon against the best aim of the same weapon', () => {
    const table = new Table(rulesFor(10, 10, [shipClass('Ark', 5, { weapon: 'air-strike' })]), ['A1-E1', 'C5-G5']);
    const { sea } = table.barrage('D5', 'E5').view().captains[1];
    const rate = (square, heading) =>
      rateWeapon('air-strike', { cell: cell(square), heading }, shipChances(sea, table.rules), sea, table.rules.sea);
    const astray = rate('D5', 'down');
    expect(astray).toMatchObject({ grade: 'poor', best: { cell: { y: 4 }, heading: 'right' } });
    expect(rate(makeCoord(astray.best.cell), 'right').grade).toBe('best');
  });

  it('counts each weapon as one missile of a review', () => {
    const { record, state } = playGame({ rules: PRESETS.arsenal, levels: ['hard', 'easy'], seed: 2 });
    const [hard, easy] = [0, 1].map((seat) => reviewGame(record, seat));
    expect(hard.shots.map(({ missile }) => missile)).toEqual(range(state.seats[0].missiles).map((place) => place + 1));
    expect(hard.shots.filter(({ weapon }) => weapon).length).toBeGreaterThan(1);
    expect(hard.skill).toBeGreaterThan(easy.skill + 0.2);
  });
});
