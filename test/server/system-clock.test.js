// A system clock that is wrong, or steps, ends nothing and deletes nothing. Matches age only while a server runs.
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { CLOCKS, CLOSED_KEPT_MS, KEPT_MS } from '../../src/core/protocol/terms';
import { FakeTime } from '../support/fake-time';
import { battle, duel, host, playOn, STORES, until, Wire } from '../support/wire';

const HOUR = 3_600_000;
const lookAt = async (server, { code, token }) => (await Wire.to(server)).verdict('look', { code, token });
const expiredIn = ({ logs }) => logs.filter(({ event }) => event === 'matches-expired').map(({ count }) => count);

it.each([HOUR, -HOUR, 2 * KEPT_MS])('a step of %i ms takes nothing from a turn, and gives nothing', async (step) => {
  const server = await host({ scheduler: undefined });
  const before = await battle(server, { isTimed: true });
  const { now } = Date;
  const stepped = vi.spyOn(Date, 'now').mockImplementation(() => now() + step);
  onTestFinished(() => stepped.mockRestore());
  // Socket.IO's client reads the system's clock, and after a step ahead it makes a new connection.
  const pair = await Promise.all(before.map((wire) => wire.reload(server)));
  const { number, table } = await pair[0].must('pulse');
  expect([number, table.clockMs > 0, table.clockMs <= CLOCKS.turnMs]).toEqual([2, true, true]);
  await playOn(pair, 2);
});

it('servers whose clocks disagree keep one match clock', async () => {
  const one = await STORES.Redis();
  const time = Object.assign(new FakeTime(), { time: 7 * HOUR, skew: 0 });
  const two = await one.another({ scheduler: time });
  const [ann, bob] = await duel(one, { isTimed: true }, two);
  const clockMsOf = async (wire) => (await wire.must('pulse')).table.clockMs;
  expect([await clockMsOf(ann), await clockMsOf(bob)]).toEqual([CLOCKS.placeMs, CLOCKS.placeMs]);
  await one.time.pass(10_000);
  await until(async () => expect(await clockMsOf(bob)).toBe(CLOCKS.placeMs - 10_000));
});

describe.each(Object.entries(STORES))('on %s', (_, start) => {
  it('a clock that is years ahead deletes no match, while running or at a start', async () => {
    const first = await start();
    const [[ann], [leaver]] = [await duel(first), await duel(first, { isTimed: true })];
    await leaver.must('leave');
    first.time.skew += 20 * KEPT_MS;
    expect(await lookAt(first, ann)).toBe('ok');
    const second = await first.close().then(first.another);
    // The sweep that deletes the closed match has looked at the other too.
    await second.time.pass(CLOSED_KEPT_MS);
    await until(() => expect(expiredIn(second)).toEqual([1]));
    second.time.skew -= 20 * KEPT_MS;
    expect([await lookAt(second, ann), await lookAt(second, leaver)]).toEqual(['ok', 'no-such-match']);
  });

  it('a closed match is deleted after a week and any other after a year, and the log says so', async () => {
    const server = await start();
    const [[playing], [resigned], left] = [await duel(server), await duel(server), await duel(server)];
    await resigned.move({ kind: 'resign' });
    for (const wire of left) await wire.must('leave');
    const verdicts = () => Promise.all([playing, resigned, left[0]].map((wire) => lookAt(server, wire)));
    await server.time.pass(KEPT_MS - CLOSED_KEPT_MS);
    await until(() => expect(expiredIn(server)).toEqual([1]));
    expect(await verdicts()).toEqual(['ok', 'ok', 'no-such-match']);
    await server.time.pass(CLOSED_KEPT_MS);
    await until(() => expect(expiredIn(server)).toEqual([1, 2]));
    expect(await verdicts()).toEqual(Array(3).fill('no-such-match'));
  });
});
