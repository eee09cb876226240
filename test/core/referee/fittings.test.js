// What the referee makes of a seat's fittings and of an objective. Each refit is tried as a voyage gives it.
import { describe, expect, it } from 'vitest';
import { shipChances } from '../../../src/core/ai/chances';
import { sum } from '../../../src/core/lists';
import { unwrap } from '../../../src/core/result';
import { makeCoord } from '../../../src/core/rules/coordinates';
import { costOf } from '../../../src/core/rules/forces';
import { shipClass } from '../../../src/core/rules/naming';
import { fittingsOf } from '../../../src/core/voyage/refits';
import { rulesFor, Table } from '../../support/table';

const RULES = rulesFor(8, 8, [shipClass('Long', 3), shipClass('Short', 2, { weapon: 'depth-charges' })]);

function tableWith(refits, objective, theirs = 'B2-D2 G7-G8') {
  const { sea, fleet } = RULES;
  const seats = [fittingsOf(refits, []), fittingsOf([], refits)].map((fittings) => ({
    name: 'A',
    level: null,
    forces: { sea, fleet, moves: ['fire'], fittings },
  }));
  return new Table(RULES, ['A1-C1 A3-B3', theirs], { seats, ...(objective && { objective }) });
}

/** Each shot is by whoever is on turn. Gives the seats that fired. */
const play = (table, shots) =>
  shots
    .split(' ')
    .map((square) => {
      const seat = table.state.turn;
      unwrap(table.fire(square, seat));
      return seat;
    })
    .join('');
const own = (table) => table.view(0).captains[0];
const enemy = (table) => table.view(0).captains[1].sea;
const lit = (table) =>
  enemy(table)
    .lights.map(({ cell, found }) => makeCoord(cell) + (found ? '!' : ''))
    .sort()
    .join(' ');

describe('a refit', () => {
  it.each([
    ['broadside', 'H1 H2 H3 H1 H4 H2', '000101'],
    ['press-on', 'G7 H1 G8 H1 H2 H3', '010010'],
    ['vengeance', 'H1 A3 H2 B3 H3 H4 H5 H1 H6', '010100010'],
    ['last-stand', 'H1 A3 H2 B3 H3 H4 H1 H5 H6 H2', '0101001001'],
  ])('%s keeps the turn when it says so', (refit, shots, seats) => {
    expect(play(tableWith([refit]), shots)).toBe(seats);
  });

  it.each([
    ['frogman', '', 'C2!'],
    ['tracer', 'B2', 'A2 B1 B3 C2!'],
    ['star-shell', 'G7 H1 G8', 'F6 F7 F8 G6 H6 H7 H8'],
  ])('%s lights what it says', (refit, shots, lights) => {
    const table = tableWith([refit]);
    if (shots) play(table, shots);
    expect(lit(table)).toBe(lights);
  });

  it('powder and plunder fill the charges', () => {
    const plundering = tableWith(['plunder']);
    play(plundering, 'G7 H1 G8');
    expect([own(tableWith(['powder'])).charges, own(plundering).charges, own(tableWith([])).charges]).toEqual([
      6, 6, 0,
    ]);
  });

  it('gunsmith and jammer change a weapon’s cost, each for one side', () => {
    const costs = (refit) =>
      tableWith([refit])
        .view()
        .captains.map(({ forces }) => costOf('barrage', forces));
    expect([costs('gunsmith'), costs('jammer')]).toEqual([
      [3, 4],
      [4, 6],
    ]);
  });

  it('flashless gives nothing away, and quick-loader fires again after a weapon', () => {
    const after = (...refits) => {
      const table = tableWith(refits);
      unwrap(table.launch(1, 'E5'));
      return [table.view(1).captains[0].sea.flashes.length, table.state.turn];
    };
    expect([after(), after('flashless'), after('quick-loader')]).toEqual([
      [1, 1],
      [0, 1],
      [1, 0],
    ]);
  });

  it('shore-battery fires the weapon of a ship that is sunk', () => {
    const [plain, fitted] = [[], ['shore-battery']].map((refits) => tableWith(refits));
    for (const table of [plain, fitted]) play(table, 'H1 A3 H2 B3');
    expect([plain.launch(1, 'E5').code, fitted.launch(1, 'E5').ok]).toEqual(['weapon-sunk', true]);
  });

  it('spotter names the ship for its own hits alone', () => {
    const table = tableWith(['spotter']);
    play(table, 'B2 A1');
    expect([table.view(0).recent[0].ship, table.view(1).recent[1].ship]).toEqual([0, null]);
  });

  it('hydrophone answers for every third miss', () => {
    const table = tableWith(['hydrophone']);
    play(table, 'H1 H1 H2 H2 B3');
    expect(enemy(table).scans).toEqual([{ cell: { x: 1, y: 2 }, found: true }]);
  });

  it('spy tells the quarter of the shortest ship, and no more', () => {
    expect(enemy(tableWith(['spy'])).flashes).toEqual([
      { ship: 1, count: 2, area: { left: 4, top: 4, right: 7, bottom: 7 } },
    ]);
    expect(tableWith(['spy'], null, 'A5-A7 E5-F5').view(0)).toEqual(tableWith(['spy']).view(0));
  });
});

describe('an objective', () => {
  const end = (objective, shots) => {
    const table = tableWith([], objective);
    play(table, shots);
    return table.view().winner;
  };

  it('is met by the ships that it names, and by no others', () => {
    const flagship = { kind: 'flagship', sink: { ships: [0], count: 1 } };
    expect([end(flagship, 'G7 H1 G8'), end(flagship, 'B2 H1 C2 H2 D2')]).toEqual([null, 0]);
  });

  it('has the coach reckon only with the ships that it names', () => {
    const table = tableWith([]);
    const total = (wanted) => sum([...shipChances(enemy(table), RULES, wanted)]);
    expect([total([0]), total([1]), total()]).toEqual([3, 2, 5].map((squares) => expect.closeTo(squares, 1)));
  });

  it('with a limit is lost after the last turn, and can still be met in it', () => {
    const raid = { kind: 'raid', sink: { ships: [0, 1], count: 1 }, limit: { seat: 0, turns: 2 } };
    expect([end(raid, 'G7 H1'), end(raid, 'G7 H1 H1'), end(raid, 'G7 H1 G8')]).toEqual([null, 1, 0]);
  });

  it('to hold out is met when the rival’s turns are spent, unless the last of them sinks the fleet', () => {
    const holdOut = (turns) => ({ kind: 'hold-out', limit: { seat: 1, turns } });
    expect([end(holdOut(2), 'H1 H1 H2 H2'), end(holdOut(5), 'H1 A1 H2 B1 H3 C1 H4 A3 H5 B3')]).toEqual([0, 1]);
  });
});
