// Each battle medal is earned by its deed, and not by a game that falls just short.
import { expect, it } from 'vitest';
import { battleMedals, BATTLE_MEDALS } from '../../../src/core/match/medals';
import { unwrap } from '../../../src/core/result';
import { parseLayout } from '../../../src/core/rules/layout-text';
import { shipClass } from '../../../src/core/rules/naming';
import { text } from '../../../src/core/text';
import { VOYAGE_MEDALS } from '../../../src/core/voyage/medals';
import { cell, cells, headerFor, rulesFor } from '../../support/table';

const FLEET = 'A1-D1 A2-B2 A3 A4';
const ALL = 'A1 B1 C1 D1 A2 B2 A3 A4';
const water = (count, row = 9) =>
  Array.from({ length: count }, (_, place) => `${'ABCDEFGHIJ'[place % 10]}${row + Math.floor(place / 10)}`).join(' ');

/** Seat 0 starts. `*B2` is its barrage. */
function medalsFor(own, theirs, { seats = [0, 1], level = null, more = [], ...changes } = {}) {
  const rules = rulesFor(10, 10, [shipClass('', 4, { weapon: 'barrage' }), 2, 1, 1]);
  const move = (typed, seat) => ({
    seat,
    target: 1 - seat,
    ...(typed.startsWith('*')
      ? { kind: 'weapon', from: 0, cell: cell(typed.slice(1)), heading: 'right', cells: [] }
      : { kind: 'fire', cells: cells(typed) }),
  });
  const answers = theirs.split(' ');
  const moves = own
    .split(' ')
    .flatMap((typed, turn, all) => [move(typed, 0), ...(turn < all.length - 1 ? [move(answers[turn], 1)] : [])]);
  const header = headerFor(rules, 2, changes);
  header.seats[1].level = level;
  const places = [0, 1].map((seat) => ({ kind: 'place', seat, layout: unwrap(parseLayout(FLEET, rules)) }));
  return battleMedals({ header, entries: [...places, ...more, ...moves] }, level ? [0] : seats);
}

const SLOPPY = 'A1 J1 B1 J2 C1 J3 D1 J4 A2 J5 B2 J6 A3 J7 J8 H8 A4';

it.each([
  ['clean-kill', [`J1 A1 B1 C1 D1 J2 A2 B2 A3 A4`, water(9)], [`A1 J1 B1 C1 D1 A2 B2 A3 A4`, water(8)]],
  ['hot-streak', ['A1 J1 B1 C1 D1 A2 B2 A3 A4', water(8)], ['A1 B1 J1 C1 D1 A2 B2 A3 A4', water(8)]],
  ['one-blow', [`${water(4)} *B2 D1 A4`, water(6)], [`${water(4)} A2 *B2 D1 A4`, water(7)]],
  ['two-birds', [`${water(4)} *B2 D1 A4`, water(6)], [`${water(4)} A3 *B2 D1 A4`, water(7)]],
  ['flawless', [ALL, `A1 ${water(6)}`], [ALL, `A3 ${water(6)}`]],
  ['last-ship', [ALL, `A3 A4 A2 B2 ${water(3)}`], [ALL, `A3 A4 A2 ${water(4)}`]],
  ['by-a-whisker', [ALL, 'A3 A4 A2 B2 A1 B1 C1'], [ALL, 'A3 A4 A2 B2 A1 B1 J9']],
  ['comeback', [`J1 ${ALL}`, `A3 A4 A2 B2 ${water(4)}`], [ALL, `A3 A4 A2 B2 ${water(3)}`]],
  ['sharpshooter', [`${water(8)} ${ALL}`, water(15)], [SLOPPY, water(16)]],
  ['silent-running', ['A4 A3 B2 A2 A1 B1 C1 D1', `${water(4)} *H5 J1 J2`], [ALL, water(7)]],
  ['mutiny', [ALL, water(7), { level: 'admiral' }], [ALL, water(7), { level: 'hard' }]],
  ['foreign-waters', [ALL, water(7), { seats: [0] }], [ALL, water(7)]],
])('%s', (medal, earns, fallsShort) => {
  expect(medalsFor(...earns)).toContain(medal);
  expect(medalsFor(...fallsShort)).not.toContain(medal);
});

it('a game with a given seed or a hint earns none', () => {
  expect([
    medalsFor(ALL, water(7), { seeded: true }),
    medalsFor(ALL, water(7), { more: [{ kind: 'hint', seat: 0 }] }),
  ]).toEqual([[], []]);
});

it('every medal in the list can be earned', () => {
  expect([...BATTLE_MEDALS, ...VOYAGE_MEDALS]).toEqual(Object.keys(text.medals.list));
});
