import { expect, it } from 'vitest';
import { Countdown } from '../../../src/core/countdown';
import { readJsonFile } from '../../../src/core/files/json-file';
import { LocalSession } from '../../../src/core/match/local-session';
import { MatchDriver } from '../../../src/core/match/match-driver';
import { makeRecordFile, readRecord } from '../../../src/core/match/record-file';
import { createRandom } from '../../../src/core/random';
import { FakeTime } from '../../support/fake-time';
import { cells, headerFor, rulesFor } from '../../support/table';

function party(levels, changes = {}) {
  const time = new FakeTime();
  const seats = levels.map((level, seat) => ({ name: `Captain ${seat}`, level }));
  const header = headerFor(rulesFor(4, 4, [2, 1], { shots: 'salvo' }), 2, {
    seats,
    party: { mode: 'most-kills' },
    ...changes,
  });
  const session = LocalSession.open({ header, entries: [] }).value;
  const clocks = { aimClock: new Countdown(time, 5000), roundClock: new Countdown(time, 60_000) };
  const driver = new MatchDriver(session, {
    random: (stream) => createRandom(1, stream),
    dealsFleets: true,
    ...clocks,
  });
  return { time, session, driver };
}

it('deals, plays the bots, and stops where a person is on turn', async () => {
  const { driver, session } = party(['medium', 'hard', null]);
  await driver.playOut();
  expect([driver.view.turn, session.record.entries.map(({ kind }) => kind).join(' ')]).toEqual([
    2,
    'place place place fire fire',
  ]);
});

it("fires a person's marks when their time is up, and not while it is held", async () => {
  const { driver, session, time } = party([null, 'easy', 'easy']);
  const aim = () => ({ target: 2, marked: cells('C3') });
  await driver.playOut();
  driver.hold();
  await time.pass(20_000);
  await driver.proceed(aim);
  await time.pass(4999);
  expect(session.record.entries).toHaveLength(3);
  await time.pass(1);
  expect(session.record.entries[3]).toMatchObject({
    kind: 'time-out',
    seat: 0,
    target: 2,
    cells: [cells('C3')[0], {}],
  });
});

it('rings the bell, and the whole round goes through a record file with no command left out', async () => {
  const { driver, session, time } = party([null, 'hard', 'easy'], { lives: 2 });
  driver.resume();
  await session.submit({ kind: 'seat-change', seat: 0, captain: { name: 'Zoë: ②', level: null } });
  while (driver.view.phase !== 'over') {
    await driver.playOut();
    await time.pass(5000);
  }
  const { record } = session;
  expect(new Set(record.entries.map(({ kind }) => kind))).toEqual(
    new Set(['seat-change', 'place', 'time-out', 'fire', 'redeal', 'bell']),
  );
  const read = readJsonFile(Buffer.from(makeRecordFile(record)), readRecord).value;
  expect([read.entries, read.header]).toMatchObject([
    record.entries,
    { seats: record.header.seats, lives: 2, party: record.header.party },
  ]);
});
