import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, it, onTestFinished } from 'vitest';
import { CLOCKS } from '../../src/core/protocol/terms';
import { DATABASE_FILE } from '../../src/server/store/data-folder';
import { battle, eventsOf, healthOf, host, inStep, playOn, scratchRedis, until } from '../support/wire';

/** Each gives a server, and ways to break and mend its store. */
const OUTAGES = {
  'SQLite cannot write': async () => {
    const server = await host({ limits: { lockWaitMs: 50 } });
    const other = new Database(join(server.data, DATABASE_FILE));
    onTestFinished(() => void other.close());
    return { server, fail: () => other.exec('BEGIN IMMEDIATE'), mend: () => other.exec('ROLLBACK') };
  },
  'Redis is killed': async () => {
    const redis = await scratchRedis();
    return { server: await host({ redis: redis.url }), fail: redis.kill, mend: redis.start };
  },
};

describe.each(Object.entries(OUTAGES))('while %s', (_, prepare) => {
  it('moves are refused and clocks stand; afterwards the game goes on', async () => {
    const { server, fail, mend } = await prepare();
    const [mover, rival] = await battle(server, { isTimed: true });
    await server.time.pass(10_000);
    await playOn([mover, rival], 2);
    const move = mover.moveOf(mover.aim());

    await fail();
    expect(await mover.verdict('move', move)).toBe('store-down');
    expect(await healthOf(server)).toBe(503);
    await server.time.pass(10 * CLOCKS.turnMs);
    expect(await rival.verdict('emote', { emote: 'thinking' })).toBe('store-down');
    expect(rival.game.number).toBe(4);

    await mend();
    await until(async () => expect(await healthOf(server)).toBe(200));
    expect(await mover.must('pulse')).toMatchObject({ number: 4, table: { clockMs: CLOCKS.turnMs } });
    expect(await mover.must('move', move)).toEqual({ number: 5 });
    await server.time.pass(CLOCKS.turnMs);
    await until(() => expect(mover.game.number).toBe(6));
    expect(eventsOf(server, 'store')).toEqual(['store-down', 'store-up']);
  });
});

it('a move that Redis stores too late to be answered is told to everybody, once', async () => {
  const redis = await scratchRedis();
  const [one, two] = [await host({ redis: redis.url }), await host({ redis: redis.url })];
  const [mover, rival] = await battle(one, {}, two);
  await playOn([mover, rival], 2);
  const move = mover.moveOf(mover.aim());
  process.kill(redis.pid(), 'SIGSTOP');
  expect(await mover.verdict('move', move)).toBe('store-down');
  process.kill(redis.pid(), 'SIGCONT');
  await until(async () => expect(await mover.must('move', move)).toEqual({ number: 5 }));
  await inStep(mover, rival);
  expect(rival.news('turn')).toHaveLength(3);
});
