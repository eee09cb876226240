import { expect, it, onTestFinished } from 'vitest';
import { audit, runFaults } from '../../scripts/faults/run';
import { startService } from '../../scripts/load/processes';
import { deployFleet } from '../../src/core/ai/levels';
import { CLOCKS } from '../../src/core/protocol/terms';
import { PRESETS } from '../../src/core/rules/presets';
import { wonIn } from '../support/records';
import { battle, duel, inStep, playOn, STORES, until, watch, Wire } from '../support/wire';

async function twoServers() {
  const one = await STORES.Redis();
  return [one, await one.another()];
}

it('players on two servers share a game, its emotes, watchers and one rematch', async () => {
  const [one, two] = await twoServers();
  const pair = await battle(one, { rules: PRESETS.skirmish }, two);
  const watcher = await watch(two, pair[0].code);
  await pair[0].must('emote', { emote: 'luck' });
  for (const wire of [...pair, watcher])
    await until(() => expect([wire.news('emote').length, wire.table.watchers]).toEqual([1, 1]));
  await playOn(pair);
  const game = pair[0].game.id;
  await Promise.all(pair.map((wire) => wire.must('rematch', { game })));
  await until(() => expect(watcher.game.id).not.toBe(game));
  await inStep(watcher, ...pair);
  expect(one.logs.filter(({ level }) => level !== 'info')).toEqual([]);
});

it('a crowd that queues at once on two servers is paired off, each once', async () => {
  const servers = await twoServers();
  const crowd = await Promise.all(Array.from({ length: 20 }, (_, number) => Wire.to(servers[number % 2])));
  await Promise.all(crowd.map((wire) => wire.queue()));
  await until(() => expect(crowd.map((wire) => wire.news('matched').length)).toEqual(Array(20).fill(1)));
  const seats = await Promise.all(
    crowd.map((wire) => wire.must('attend', { ...wire.news('matched')[0], token: wire.token })),
  );
  expect(new Set(seats.map(({ code }) => code)).size).toBe(10);
  expect(new Set(seats.map(({ code, seat }) => `${code} ${seat}`)).size).toBe(20);
});

it('a deadline falls once, whichever server keeps it, and uses a draft made on the other', async () => {
  const [one, two] = await twoServers();
  const [ann, bob] = await duel(one, { isTimed: true }, two);
  const layout = deployFleet('easy', bob.rules, bob.random);
  await bob.must('draft', { game: bob.game.id, layout });
  await one.time.pass(CLOCKS.placeMs);
  for (const wire of [ann, bob]) await until(() => expect(wire.game.number).toBe(2));
  expect(bob.game.view.captains[1].sea.ships.map(({ berth }) => berth)).toEqual(layout);
  await one.time.pass(CLOCKS.turnMs);
  await until(() => expect(ann.game.number).toBe(3));
  expect((await bob.must('pulse')).number).toBe(3);
});

it('when a process is killed, its players are away and its queue is forgotten', async () => {
  const { servers, stop } = await startService('Redis');
  onTestFinished(stop);
  const [ann, bob] = await duel(servers[0], { isTimed: true }, servers[1]);
  await (await Wire.to(servers[1])).queue();
  await servers[1].kill();
  await until(() => expect(ann.table.seats[1]).toMatchObject({ presence: 'away', forfeitMs: expect.any(Number) }));
  expect(await (await Wire.to(servers[0])).queue()).toEqual({ code: null });
  expect((await bob.reload(servers[0])).table.seats[1]).toMatchObject({ presence: 'here', forfeitMs: null });
});

it.each(['SQLite', 'Redis'])('a short fault run on %s loses and doubles nothing', async (store) => {
  const result = await runFaults({
    store,
    games: 8,
    presets: ['salvo', 'skirmish'],
    movesPerKill: 60,
    limitMs: 25_000,
  });
  expect(result).toMatchObject({ ended: 8, problems: [] });
  expect(Math.min(result.cuts, result.serverKills, store === 'Redis' ? result.redisKills : 1)).toBeGreaterThan(0);
});

it('the fault run’s audit notices a lost move, a doubled one and a game that did not end', () => {
  const record = wonIn(20);
  const moves = record.entries.map((command, index) => ({ number: index + 1, command }));
  expect(audit(record, moves)).toEqual([]);
  expect(audit(record, moves.with(4, { ...moves[6], number: 5 }))).toEqual(['Move 5 was acknowledged and lost.']);
  expect(audit(record, [...moves, moves[4]])).toEqual(['A move number was given twice.']);
  expect(audit(record, moves.toSpliced(4, 1))).toEqual([expect.stringContaining('doubled')]);
  expect(audit({ ...record, entries: record.entries.slice(0, -1) }, moves)).toEqual(['The game did not end.']);
});
