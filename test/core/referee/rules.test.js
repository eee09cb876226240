import { describe, expect, it } from 'vitest';
import { shipClass } from '../../../src/core/rules/naming';
import { drawn, rulesFor, Table } from '../../support/table';

const FLEET = 'A1-B1 D2-D4';
const duel = (changes, ships = [2, 3]) => new Table(rulesFor(4, 4, ships, changes), [FLEET, FLEET]);
const clipper = shipClass('Clipper', 3, { civilian: true });

describe('a board', () => {
  it.each([
    [
      'marks misses, hits and wrecks',
      duel(),
      ['A1', 'B1', 'D1', 'D2', 'B3'],
      `
        A B C D
      1 X X . M
      2 . . . H
      3 . M . S
      4 . . . S`,
    ],
    [
      'sinks a civilian whole at one hit',
      duel({}, [2, clipper]),
      ['D3'],
      `
        A B C D
      1 S S . .
      2 . . . X
      3 . . . X
      4 . . . X`,
    ],
    [
      'clears the ring round a wreck where ships may not touch',
      duel({ shipsMayTouch: false, islands: 'A2' }),
      ['C2', 'A1', 'B1'],
      `
        A B C D
      1 X X - .
      2 # - M S
      3 . . . S
      4 . . . S`,
    ],
    [
      'drops the shots of a salvo that an earlier one made void',
      duel({ shots: 'salvo' }, [2, clipper]),
      ['D2 D3', 'A4 A1'],
      `
        A B C D
      1 H S . .
      2 . . . X
      3 . . . X
      4 M . . X`,
    ],
  ])('%s', (_, table, shots, board) => {
    expect(table.barrage(...shots).board()).toBe(drawn(board));
  });

  it('shows a rival the shots and nothing else', () => {
    expect(duel().barrage('A1', 'C3').board(1, 0)).toBe(
      drawn(`
        A B C D
      1 H . . .
      2 . . . .
      3 . . M .
      4 . . . .`),
    );
  });
});

describe('a refused command changes nothing', () => {
  it.each([
    ['a second shot at B3', duel().barrage('B3'), (table) => table.fire('B3'), 'Already fired at B3'],
    ['a second shot at a hit', duel().barrage('A1'), (table) => table.fire('A1'), 'Already fired at A1'],
    ['a shot off the board', duel(), (table) => table.fire('E1'), 'from A1 to D4'],
    ['a shot at an island', duel({ islands: 'B3' }), (table) => table.fire('B3'), 'B3 is an island'],
    [
      'a shot beside a wreck',
      duel({ shipsMayTouch: false }).barrage('A1', 'B1'),
      (table) => table.fire('C1'),
      'C1 is clear',
    ],
    ['a shot out of turn', duel(), (table) => table.fire('A1', 1), 'not your turn'],
    ['a shot at oneself', duel(), (table) => table.fire('A1', 0, 0), 'Aim at a rival'],
    ['a shot from nobody', duel(), (table) => table.fire('A1', 5), 'no such captain'],
    ['two shots in one turn', duel(), (table) => table.fire('A1 A2'), 'takes 1 shot, not 2'],
    ['a short salvo', duel({ shots: 'salvo' }), (table) => table.fire('A1'), 'takes 2 shots, not 1'],
    [
      'one square twice in a salvo',
      duel({ shots: 'salvo' }),
      (table) => table.fire('A1 A1'),
      'A1 is in this salvo twice',
    ],
    ['a scan where there are none', duel(), (table) => table.scan('A1'), 'no scans'],
    ['a scan off the board', duel({ scan: true }), (table) => table.scan('A5'), 'off the board'],
    [
      'a scan of known squares',
      duel({ scan: true }).barrage('A4', 'A3', 'B4'),
      (table) => table.scan('A4'),
      'nothing new',
    ],
    [
      'a second fleet',
      duel(),
      (table) => table.apply({ kind: 'place', seat: 0, layout: table.layout(FLEET) }),
      'already placed',
    ],
    [
      'a redeal that is not due',
      duel(),
      (table) => table.apply({ kind: 'redeal', seat: 0, layout: table.layout(FLEET) }),
      'not owed',
    ],
    [
      'a shot before both have placed',
      new Table(rulesFor(4, 4, [2, 3]), [FLEET, null]),
      (table) => table.fire('A1'),
      'Not every fleet',
    ],
    [
      'an illegal fleet',
      new Table(rulesFor(4, 4, [2]), [null, null]),
      (table) => table.apply({ kind: 'place', seat: 1, layout: [{ x: 3, y: 0, vertical: false }] }),
      'off the board',
    ],
    ['a shot after the end', duel().barrage('A1', 'B1', 'D2', 'D3', 'D4'), (table) => table.fire('A4'), 'game is over'],
  ])('%s', (_, table, attempt, reason) => {
    const before = table.view('revealed');
    expect(attempt(table).message).toContain(reason);
    expect(table.view('revealed')).toEqual(before);
  });
});

describe('turns', () => {
  it('alternate, hit or miss', () => {
    const table = duel();
    table.fire('A1');
    expect(table.view().turn).toBe(1);
    table.fire('C3', 1);
    expect(table.view().turn).toBe(0);
  });

  it('stay with a captain who hits, where the rules say so', () => {
    const table = duel({ shots: 'again-on-hit' });
    expect(['A1', 'B1', 'C3'].map((square) => table.fire(square).ok && table.view().turn)).toEqual([0, 0, 1]);
  });

  it('take a smaller salvo once a ship is lost', () => {
    const table = duel({ shots: 'salvo' });
    table.fire('A1 B1');
    expect(table.fire('A1 B1', 1).code).toBe('wrong-shot-count');
    expect(table.fire('A1', 1).ok).toBe(true);
  });

  it('end the game at the last sinking, even within a salvo, and reveal both fleets', () => {
    const table = duel({ shots: 'salvo' }).barrage('A1 B1', 'D2 D3', 'D4 A4');
    const view = table.view();
    expect(view).toMatchObject({ phase: 'over', winner: 0, captains: [{ missiles: 5, hits: 5 }, { missiles: 0 }] });
    expect(view.captains[0].sea.ships.map((ship) => ship.berth)).toEqual(table.layout(FLEET));
  });

  it('pass over a captain who is out, until one is left', () => {
    const table = new Table(rulesFor(2, 2, [1]), ['A1', 'A1', 'A1']);
    table.fire('A1', 0, 1);
    expect(table.view().turn).toBe(2);
    expect(table.fire('B1', 2, 1).code).toBe('not-a-rival');
    expect(table.apply({ kind: 'resign', seat: 1 }).code).toBe('already-out');
    table.apply({ kind: 'resign', seat: 2 });
    expect(table.view().winner).toBe(0);
  });

  it('wait for a new fleet after a lost life', () => {
    const table = new Table(rulesFor(2, 2, [1]), ['A1', 'A1'], { lives: 2 });
    table.fire('A1');
    expect(table.view()).toMatchObject({ phase: 'dealing', captains: [{ lives: 2 }, { lives: 1, afloat: false }] });
    table.apply({ kind: 'redeal', seat: 1, layout: table.layout('B2') });
    expect(table.view()).toMatchObject({ phase: 'battle', turn: 1 });
    expect(table.board()).toBe('A B\n1 . .\n2 . S');
  });

  it('are not spent on a hint or a change of seat', () => {
    const table = duel();
    expect(table.heardBy(1, table.apply({ kind: 'hint', seat: 0 }))).toEqual([{ kind: 'hinted', seat: 0 }]);
    table.apply({ kind: 'seat-change', seat: 0, captain: { name: 'Bot', level: 'easy' } });
    expect(table.view()).toMatchObject({ turn: 0, captains: [{ name: 'Bot', level: 'easy' }, {}] });
  });
});

describe('what a shot tells', () => {
  it.each([
    ['a hit names the ship to its owner', {}, 1, 1],
    ['a hit does not name it to the shooter', {}, 0, null],
    ['nor to the room', {}, 'public', null],
    ['unless the rules say so', { hitsNameShip: true }, 0, 1],
  ])('%s', (_, changes, viewer, ship) => {
    const table = duel(changes);
    expect(table.heardBy(viewer, table.fire('D2'))[0]).toMatchObject({ outcome: 'hit', ship });
    expect(table.view(viewer).captains[1].sea.ships[1].hits).toHaveLength(ship ? 1 : 0);
  });
});

describe('a scan', () => {
  const ships = [2, shipClass('Submarine', 3, { stealth: true })];

  it.each([
    ['on a ship', 'A1', true],
    ['beside one', 'B2', true],
    ['at its corner', 'C2', false],
    ['on a stealth ship', 'D3', false],
  ])('%s', (_, square, found) => {
    const table = duel({ scan: true }, ships);
    expect(table.scan(square).value[0].found).toBe(found);
    expect(table.view()).toMatchObject({
      turn: 1,
      captains: [{ missiles: 1, shots: 0 }, { sea: { scans: [{ found }] } }],
    });
  });

  it('finds a wreck too, and cannot be repeated', () => {
    const table = duel({ scan: true }, ships).barrage('A1', 'B1');
    expect(table.scan('A2').value[0].found).toBe(true);
    table.fire('C4', 1);
    expect(table.scan('A2').code).toBe('nothing-new');
  });
});
