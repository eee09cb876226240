import { describe, expect, it } from 'vitest';
import { deployFleet } from '../../src/core/ai/levels';
import { CLOCKS, CLOSED_KEPT_MS, KEPT_MS } from '../../src/core/protocol/terms';
import { battle, duel, host, inStep, playOn, STORES, until, Wire } from '../support/wire';

const timed = { isTimed: true };
const tableOf = async (wire) => (await wire.must('pulse')).table;

async function goesAway(leaver, stayer) {
  leaver.socket.close();
  await until(() => expect(stayer.table.seats[leaver.seat].presence).toBe('away'));
}

it('when placing runs out, the last legal draft stands, or else a random layout', async () => {
  const server = await host();
  const [ann, bob] = await duel(server, timed);
  const layout = deployFleet('easy', ann.rules, ann.random);
  await ann.must('draft', { game: ann.game.id, layout });
  expect(await ann.verdict('draft', { game: ann.game.id, layout: layout.with(1, layout[0]) })).toBe('overlapping');
  await server.time.pass(CLOCKS.placeMs - 1);
  expect(await ann.must('pulse')).toMatchObject({ number: 0, table: { clockMs: 1 } });
  await server.time.pass(1);
  for (const wire of [ann, bob]) await until(() => expect(wire.game.view.phase).toBe('battle'));
  expect(ann.game.view.captains[0].sea.ships.map(({ berth }) => berth)).toEqual(layout);
  expect(bob.table.clockMs).toBe(CLOCKS.turnMs);
});

it('a turn that runs out is a random shot, and the third in a row forfeits', async () => {
  const server = await host();
  const [slow, quick] = await battle(server, timed);
  async function runsOut(timeOuts) {
    await server.time.pass(CLOCKS.turnMs);
    await until(() => expect(quick.table.seats[slow.seat].timeOuts).toBe(timeOuts));
    await inStep(slow, quick);
    await playOn([slow, quick], 1);
  }
  await runsOut(1);
  expect(quick.news('turn')[0]).toMatchObject({
    clockMs: CLOCKS.turnMs,
    events: [{ kind: 'timed-out', seat: slow.seat }, { kind: 'shot' }, { kind: 'turn' }],
  });
  await playOn([slow, quick], 2);
  expect(quick.table.seats[slow.seat].timeOuts).toBe(0);
  for (const timeOuts of [1, 2, 3]) await runsOut(timeOuts);
  expect([quick.game.view.winner, quick.table.forfeit, quick.table.clockMs]).toEqual([quick.seat, 'time-outs', null]);
});

it.each([
  ['placement', duel],
  ['battle', battle],
])('absence in %s is counted down and then forfeits, unless the player is back', async (_, begin) => {
  const server = await host();
  const [stayer, first] = await begin(server, timed);
  await goesAway(first, stayer);
  await server.time.pass(50_000);
  expect((await tableOf(stayer)).seats[first.seat].forfeitMs).toBe(CLOCKS.absenceMs - 50_000);
  const back = await first.reload(server);
  await until(() => expect(stayer.table.seats[back.seat]).toMatchObject({ presence: 'here', forfeitMs: null }));
  await goesAway(back, stayer);
  await server.time.pass(CLOCKS.absenceMs - 1);
  expect((await tableOf(stayer)).forfeit).toBe(null);
  await server.time.pass(1);
  await until(() => expect([stayer.game.view.winner, stayer.table.forfeit]).toEqual([stayer.seat, 'absence']));
});

it('a quick-matched player who never attends is absent from the pairing', async () => {
  const server = await host();
  const [ann, bob] = [await Wire.to(server), await Wire.to(server)];
  await ann.queue();
  const { code } = await bob.queue();
  await server.time.pass(10_000);
  const { table } = await bob.must('attend', { code, token: bob.token });
  expect(table.seats[1 - bob.seat].forfeitMs).toBe(CLOCKS.absenceMs - 10_000);
  await server.time.pass(CLOCKS.absenceMs - 10_000);
  await until(() => expect([bob.game.view.winner, bob.table.forfeit]).toEqual([bob.seat, 'absence']));
});

it('a rematch that begins while a captain is away has no clock until they are back', async () => {
  const server = await host();
  const [ann, bob] = await duel(server, timed);
  const game = ann.game.id;
  await ann.move({ kind: 'resign' });
  await ann.must('rematch', { game });
  await goesAway(ann, bob);
  await bob.must('rematch', { game });
  await server.time.pass(10 * CLOCKS.absenceMs);
  expect(await bob.must('pulse')).toMatchObject({ number: 0, table: { clockMs: null, forfeit: null } });
  expect((await ann.reload(server)).table.clockMs).toBe(CLOCKS.placeMs);
});

it('held clocks start when the captains meet on two servers', async () => {
  const one = await STORES.Redis();
  const [ann, bob] = [await Wire.to(one), await Wire.to(await one.another())];
  const { code } = await ann.invite(timed);
  await ann.must('attend', { code, token: null });
  await until(async () => expect((await bob.must('look', { code, token: null })).table.watchers).toBe(1));
  expect((await bob.join(code)).table.clockMs).toBe(null);
  await ann.must('attend', { code, token: ann.token });
  await until(() => expect(bob.table.clockMs).toBe(CLOCKS.placeMs));
});

describe.each(Object.entries(STORES))('on %s', (_, start) => {
  it('no clock starts until both captains are there at once, and then all do', async () => {
    const first = await start();
    const [ann, watcher, bob] = await Promise.all([0, 1, 2].map(() => Wire.to(first)));
    const { code } = await ann.invite(timed);
    await watcher.must('attend', { code, token: null });
    await goesAway(ann, watcher);
    const noClocks = { clockMs: null, forfeit: null, seats: [{ forfeitMs: null }, { forfeitMs: null }] };
    expect((await bob.join(code)).table).toMatchObject(noClocks);
    await bob.place();
    await first.time.pass(10 * CLOCKS.absenceMs);
    expect(await bob.must('pulse')).toMatchObject({ number: 1, table: noClocks });

    const second = await first.close().then(first.another);
    const annBack = await ann.reload(second);
    await second.time.pass(10 * CLOCKS.absenceMs);
    expect(await annBack.must('pulse')).toMatchObject({ number: 1, table: noClocks });
    const bobBack = await bob.reload(second);
    for (const wire of [annBack, bobBack]) await until(() => expect(wire.table.clockMs).toBe(CLOCKS.placeMs));
    await second.time.pass(CLOCKS.placeMs);
    await until(() => expect(bobBack.game.view.phase).toBe('battle'));
  });

  it('a restart costs nobody the downtime, and is nobody’s absence', async () => {
    const first = await start();
    const [mover, rival] = await battle(first, timed);
    await first.time.pass(20_000);
    await first.close();
    await first.time.pass(3_600_000);
    const second = await first.another();
    const back = await mover.reload(second);
    expect([back.game.number, back.table.clockMs]).toEqual([2, CLOCKS.turnMs - 20_000]);
    expect(back.table.seats[rival.seat].forfeitMs).toBe(CLOCKS.absenceMs);
    await second.time.pass(CLOCKS.turnMs - 20_000);
    await until(() => expect(back.game.number).toBe(3));
  });

  it('a timed game ends after a restart though nobody comes back, and the result waits', async () => {
    const first = await start();
    const [ann] = await duel(first, timed);
    await first.close();
    const second = await first.another();
    await until(() => expect(second.time.tasks.size).toBe(1));
    await second.time.pass(CLOCKS.absenceMs);
    await until(() => expect(second.logs.at(-1)).toMatchObject({ event: 'game-ended', forfeit: 'absence' }));
    await second.time.pass(CLOSED_KEPT_MS - 1);
    expect((await ann.reload(second)).game.view.phase).toBe('over');
  });

  it('an untimed match has no clock, leaves memory when idle, and expires a year after its last move', async () => {
    const server = await start();
    let pair = await battle(server);
    await goesAway(...pair);
    expect(pair[1].table).toMatchObject({ clockMs: null, seats: [{ forfeitMs: null }, { forfeitMs: null }] });
    pair[1].socket.close();
    await until(async () => {
      await server.time.pass(60_000);
      expect(server.liveMatches()).toBe(0);
    });
    pair = await Promise.all(pair.map((wire) => wire.reload(server)));
    await playOn(pair, 1);
    const look = { code: pair[0].code, token: pair[0].token };
    await server.time.pass(KEPT_MS - 1);
    expect((await pair[0].must('look', look)).game.number).toBe(3);
    await server.time.pass(1);
    expect([await pair[0].verdict('pulse'), await pair[0].verdict('look', look)]).toEqual(
      Array(2).fill('no-such-match'),
    );
  });
});
