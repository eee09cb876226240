// Seats with a sea, a fleet and moves of their own.
import { expect, it } from 'vitest';
import { LocalSession } from '../../../src/core/match/local-session';
import { MatchDriver } from '../../../src/core/match/match-driver';
import { createRandom } from '../../../src/core/random';
import { cell, cells, headerFor, rulesFor } from '../../support/table';

const forcesOf = (width, height, lengths, moves) => {
  const { sea, fleet } = rulesFor(width, height, lengths);
  return { sea, fleet, moves };
};
const place = (seat, ...berths) => ({
  kind: 'place',
  seat,
  layout: berths.map((at) => ({ ...cell(at), vertical: false })),
});
const fire = (seat, target, squares) => ({ kind: 'fire', seat, target, cells: cells(squares) });

function open(forces, level = null) {
  const seats = forces.map((own, seat) => ({ name: `Captain ${seat}`, level, ...(own && { forces: own }) }));
  const session = LocalSession.open({ header: headerFor(rulesFor(4, 4, [2]), 2, { seats }), entries: [] }).value;
  return { session, driver: new MatchDriver(session, { random: (stream) => createRandom(1, stream) }) };
}

it('each places its own fleet on its own sea, and is fired at there with the moves that the other has', async () => {
  const { session, driver } = open([null, forcesOf(8, 6, [3, 1], ['fire', 'scan'])]);
  const answers = [];
  for (const command of [
    place(0, 'F6'),
    place(0, 'A1'),
    place(1, 'F6'),
    place(1, 'F6', 'A1'),
    { kind: 'scan', seat: 0, target: 1, cell: cell('A1') },
    fire(0, 1, 'H6'),
    fire(1, 0, 'H6'),
    { kind: 'scan', seat: 1, target: 0, cell: cell('A2') },
  ])
    answers.push((await session.submit(command)).code ?? 'ok');
  expect(answers).toEqual(['over-the-edge', 'ok', 'wrong-ship-count', 'ok', 'no-such-move', 'ok', 'off-board', 'ok']);
  expect(driver.view.recent).toMatchObject([{ outcome: 'hit' }, { found: true }]);
  expect(driver.view.captains.map(({ sea }) => sea.marks.length)).toEqual([16, 48]);
});

it('in a hunt, one has no fleet and the other never fires', async () => {
  const { session, driver } = open([forcesOf(4, 4, [], ['fire']), forcesOf(4, 4, [2], [])]);
  await session.submit(place(1, 'A1'));
  for (const square of ['D4', 'A1']) {
    await session.submit(fire(0, 1, square));
    expect([driver.view.phase, driver.view.turn]).toEqual(['battle', 0]);
  }
  await session.submit(fire(0, 1, 'B1'));
  expect([driver.view.winner, driver.view.captains[0].missiles]).toEqual([0, 3]);
});

it.each(['easy', 'medium', 'hard', 'admiral'])('%s plays a game with unequal sides to its end', async (level) => {
  const { driver } = open([forcesOf(5, 7, [4, 2], ['fire']), forcesOf(8, 6, [3, 1], ['fire', 'scan'])], level);
  await driver.playOut();
  expect(driver.view.phase).toBe('over');
});
