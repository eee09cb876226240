// Weapons at the referee's table: what each does, what it costs and gives away, and how it meets every other rule.
import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../src/core/result';
import { makeCoord } from '../../../src/core/rules/coordinates';
import { shipClass } from '../../../src/core/rules/naming';
import { describeFlash } from '../../../src/core/rules/weapon-text';
import { rowOf, WEAPONS } from '../../../src/core/rules/weapons';
import { cell, cells, drawn, rulesFor, Table } from '../../support/table';

const FLEETS = ['A1-D1 F4-F6', 'B3-E3 A5-C5'];

/** A sea of 6×6, on which the first ship has the weapon. */
function armedWith(weapon, changes = {}, { traits = {}, fleets = FLEETS, header } = {}) {
  const ships = [shipClass('Ark', 4, { weapon }), shipClass('Bark', 3, traits)];
  return new Table(rulesFor(6, 6, ships, changes), fleets, header);
}
const own = (table) => table.view().captains[0];
const squaresOf = (findings) => findings.map((finding) => makeCoord(finding.cell)).join(' ');
const rows = (table) => table.board().split('\n').slice(1).join('\n').replace(/^\d /gm, '');
const CROSS = { name: 'Cross', pattern: ['x.x', '.x.', 'x.x'], effect: 'strike', cost: 3 };
const HOOK = { name: 'Hook', pattern: ['x..', 'xxx', '...'], effect: 'strike', cost: 1 };

describe('a strike', () => {
  it.each([
    ['air-strike', 'D3', 'B3 C3 D3 E3 F3'],
    ['air-strike', 'D2 down', 'D1 D2 D3 D4'],
    ['barrage', 'B2', 'A1 B1 C1 A2 B2 C2 A3 B3 C3'],
    ['barrage', 'F6', 'E5 F5 E6 F6'],
    ['depth-charges', 'C4', 'C3 B4 C4 D4 C5'],
    [CROSS, 'B2', 'A1 C1 B2 A3 C3'],
    [HOOK, 'C2', 'B1 B2 C2 D2'],
    [HOOK, 'C2 down', 'D1 C1 C2 C3'],
  ])('%j at %s fires on %s', (weapon, aim, squares) => {
    expect(squaresOf(unwrap(armedWith(weapon).launch(0, aim))[0].shots)).toBe(squares);
  });

  it('passes over islands and squares already fired on, and is refused if nothing is left', () => {
    const table = armedWith('depth-charges', { islands: 'A2' }).barrage('A1');
    expect(squaresOf(unwrap(table.launch(0, 'A1'))[0].shots)).toBe('B1');
    table.state.turn = 0;
    expect(table.launch(0, 'A1').message).toBe('Depth charges at A1 would cover nothing new.');
    expect(own(table).charges).toBe(6);
  });

  it('is one missile, accurate if it hit anything', () => {
    const table = armedWith('air-strike');
    unwrap(table.launch(0, 'D3'));
    expect(own(table)).toMatchObject({ missiles: 1, shots: 1, hits: 1 });
    table.state.turn = 0;
    unwrap(table.launch(0, 'D1'));
    expect(own(table)).toMatchObject({ missiles: 2, shots: 2, hits: 1 });
  });

  it('ends the game with the shot that sinks the last ship', () => {
    const table = armedWith('air-strike').barrage('A5', 'B5', 'C5');
    const [report, end] = unwrap(table.launch(0, 'D3'));
    expect([squaresOf(report.shots), end]).toEqual(['B3 C3 D3 E3', { kind: 'won', seat: 0 }]);
  });

  it('sinks a civilian at once, and keeps out of the ring round a wreck', () => {
    const table = armedWith('barrage', { shipsMayTouch: false }, { traits: { civilian: true } });
    unwrap(table.launch(0, 'D5'));
    expect(rows(table)).toBe(
      drawn(`
        . . . . . .
        . . . . . .
        . S S S S .
        - - M M M .
        X X X - M .
        - - - - M .`),
    );
  });

  it.each([
    [false, [null, null]],
    [true, [0, 1]],
  ])('names the ships that it hits if hits do (%s)', (hitsNameShip, ships) => {
    const table = armedWith('depth-charges', { hitsNameShip });
    const [{ shots }] = table.heardBy(0, table.launch(0, 'C4'));
    expect(shots.filter(({ outcome }) => outcome === 'hit').map(({ ship }) => ship)).toEqual(ships);
  });
});

describe('a torpedo', () => {
  it.each([
    ['D3 right', 'A3 B3'],
    ['D3 left', 'F3 E3'],
    ['C1 down', 'C1 C2 C3'],
    ['C1 up', 'C6 C5'],
    ['A2 right', 'A2 B2 C2 D2 E2 F2'],
  ])('at %s runs over %s', (aim, squares) => {
    expect(squaresOf(unwrap(armedWith('torpedo').launch(0, aim))[0].shots)).toBe(squares);
  });

  it('runs under a hit to the next square, and finds a stealth ship too', () => {
    const table = armedWith('torpedo', {}, { traits: { stealth: true } }).barrage('A5');
    expect(unwrap(table.launch(0, 'A5'))[0].shots).toMatchObject([{ cell: cell('B5'), outcome: 'hit' }]);
  });

  it('stops at an island, and is refused behind one at the edge', () => {
    const table = armedWith('torpedo', { islands: 'C2 A4' });
    expect(table.launch(0, 'E4').code).toBe('covers-nothing');
    expect(squaresOf(unwrap(table.launch(0, 'E2'))[0].shots)).toBe('A2 B2');
  });
});

describe('a flare', () => {
  it('shows everyone the ships without stealth, harms nothing, and does not count against accuracy', () => {
    const table = armedWith('flare', {}, { traits: { stealth: true } });
    unwrap(table.launch(0, 'C4'));
    const { lights, marks } = table.view().captains[1].sea;
    expect([lights.length, squaresOf(lights.filter(({ found }) => found))]).toEqual([9, 'B3 C3 D3']);
    expect(new Set(marks)).toEqual(new Set(['unknown']));
    expect(own(table)).toMatchObject({ missiles: 1, shots: 0 });
  });

  it('is refused where every square is lit or fired on', () => {
    const table = armedWith('flare');
    unwrap(table.launch(0, 'B2'));
    table.state.turn = 0;
    expect([table.launch(0, 'A1').code, table.launch(0, 'C2').ok]).toEqual(['covers-nothing', true]);
    expect(table.view().captains[1].sea.lights).toHaveLength(12);
  });
});

describe('charges', () => {
  it('come from plain misses, up to six', () => {
    const table = armedWith('flare', { scan: true });
    const after = (...squares) => own(table.barrage(...squares)).charges;
    expect([after('A1'), after('B3')]).toEqual([1, 1]);
    unwrap(table.scan('F1'));
    table.state.turn = 0;
    expect([after(), after('B1', 'C1', 'D1', 'E1', 'F1', 'A2')]).toEqual([1, 6]);
  });

  it('are not earned by a weapon that misses, or by a fleet with none', () => {
    const table = armedWith('air-strike');
    unwrap(table.launch(0, 'C1', '', 4));
    expect(own(table).charges).toBe(1);
    expect(own(new Table(rulesFor(6, 6, [4, 3]), FLEETS).barrage('A1')).charges).toBe(0);
  });

  it('must pay for a weapon that is there and afloat', () => {
    const table = armedWith('air-strike');
    expect(table.launch(0, 'C3', '', 2).message).toBe('Air strike: needs 3 charges, and you have 2. A miss earns one.');
    expect([table.launch(1, 'C3').code, table.launch(9, 'C3').code]).toEqual(['no-such-weapon', 'no-such-weapon']);
    expect(table.launch(0, 'G1').code).toBe('off-board');
    table.state.seats[0].board.fire(cells('A1 B1 C1 D1'));
    expect(table.launch(0, 'C3').message).toBe('Air strike went down with the Ark.');
  });

  it('are what stored games were played with', () => {
    expect(Object.values(WEAPONS).map(({ cost }) => cost)).toEqual([3, 4, 2, 2, 2]);
  });
});

describe('the muzzle flash', () => {
  it.each([
    // Of the two middle squares, the one nearer A1 counts.
    [6, 'B1-E1 F4-F6', ['in the left half', 'in the top left quarter', 'at C1', 'at C1']],
    [6, 'D3-D6 F4-F6', ['in the right half', 'in the bottom right quarter', 'at D4', 'at D4']],
    // The middle column and row belong to the left and the top.
    [7, 'D3-D6 F4-F6', ['in the left half', 'in the top left quarter', 'at D4', 'at D4']],
  ])('on a sea of %i gives %s away as %j', (side, fleet, told) => {
    const table = new Table(rulesFor(side, side, [shipClass('Ark', 4, { weapon: 'torpedo' }), 3]), [fleet, FLEETS[1]]);
    const flashes = ['A1', 'A2', 'A4', 'A6'].map((square) => {
      table.state.turn = 0;
      const [{ flash }] = table.heardBy(1, table.launch(0, square));
      expect(table.view(1).captains[0].sea.flashes).toEqual([flash]);
      return describeFlash(flash);
    });
    expect(flashes).toEqual(told);
  });
});

describe('with other rules', () => {
  it('a weapon is one of a salvo’s shots, and a miss beside it earns one charge', () => {
    const table = armedWith('depth-charges', { shots: 'salvo' });
    expect(table.launch(0, 'C4').message).toBe('This turn takes 2 shots, not 1.');
    unwrap(table.launch(0, 'C4', 'F1', 2));
    expect(own(table)).toMatchObject({ missiles: 2, charges: 1 });
    table.state.turn = 0;
    unwrap(table.launch(0, 'B1', 'A1', 2));
    expect(own(table), 'a shot that the weapon made void').toMatchObject({ missiles: 3, charges: 0 });
  });

  it('a salvo of misses earns one charge', () => {
    expect(own(armedWith('flare', { shots: 'salvo' }).barrage('A1 B1')).charges).toBe(1);
  });

  it('a weapon ends the turn under "again after a hit", whatever it hits', () => {
    const table = armedWith('air-strike', { shots: 'again-on-hit' });
    unwrap(table.fire('A5'));
    expect(unwrap(table.launch(0, 'D3')).at(-1)).toEqual({ kind: 'turn', seat: 1 });
  });

  it('at a party, charges outlast a fleet, and flashes and flares go with it', () => {
    const table = armedWith('flare', {}, { header: { lives: 2, party: { mode: 'elimination' } } });
    unwrap(table.launch(0, 'C3'));
    table.state.seats[1].charges = 2;
    unwrap(table.apply({ kind: 'weapon', seat: 1, target: 0, from: 0, cell: cell('B2'), heading: 'right', cells: [] }));
    for (const square of ['A1', 'B1', 'C1', 'D1', 'F4', 'F5', 'F6']) {
      table.state.turn = 1;
      unwrap(table.fire(square, 1));
    }
    expect([own(table).sea.flashes.length, own(table).sea.lights.length]).toEqual([1, 9]);
    unwrap(table.apply({ kind: 'redeal', seat: 0, layout: table.layout(FLEETS[1]) }));
    expect(own(table)).toMatchObject({ charges: 4, sea: { flashes: [], lights: [] } });
  });

  it('a lifeboat has no weapon', () => {
    const table = armedWith(
      'flare',
      {},
      { fleets: [...FLEETS, FLEETS[1]], header: { party: { mode: 'elimination' } } },
    );
    unwrap(table.apply({ kind: 'resign', seat: 0 }));
    expect([table.launch(0, 'C3').code, table.fire('C3').ok]).toEqual(['weapon-sunk', true]);
  });
});

it.each([
  ['air-strike', 2],
  ['barrage', 1],
  ['torpedo', 4],
  [CROSS, 1],
  [HOOK, 4],
  [{ ...HOOK, pattern: ['xx'] }, 2],
])('%j can be turned %i ways', (weapon, ways) => expect(rowOf(weapon).headings).toHaveLength(ways));
