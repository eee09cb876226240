import { describe, expect, it } from 'vitest';
import { deployFleet } from '../../src/core/ai/levels';
import { replayView } from '../../src/core/match/replay';
import { judge } from '../../src/core/match/score';
import { PRESETS } from '../../src/core/rules/presets';
import { battle, duel, host, inStep, newToken, playOn, STORES, until, watch, Wire } from '../support/wire';

describe.each(Object.entries(STORES))('on %s', (_, start) => {
  it.each(['stealth', 'salvo', 'sea-battle'])(
    'a whole game of %s keeps every view true, and scores',
    async (preset) => {
      const server = await start();
      const pair = await battle(server, { rules: PRESETS[preset] });
      const watcher = await watch(server, pair[0].code);
      await playOn(pair, 9);
      await inStep(watcher, ...pair);
      for (const wire of [...pair, watcher]) {
        const { game } = await wire.must('look', { code: wire.code, token: wire === watcher ? null : wire.token });
        expect([wire.game.view, game.record]).toEqual([game.view, null]);
      }
      await playOn(pair);
      await inStep(watcher, ...pair);
      const { record, view, events } = watcher.game;
      expect(replayView(record, 'public').value).toEqual(view);
      expect(events.at(-1)).toEqual({ kind: 'won', seat: view.winner });
      expect(judge(record)).toMatchObject({ ok: true, value: { preset } });
    },
  );

  it('a reload or a restart returns to the same seat and state: in placement, mid-game and at the end', async () => {
    let server = await start();
    let pair = await duel(server);
    async function survives(drafts = [null, null]) {
      const state = () => pair.map(({ seat, game }) => [seat, game.id, game.number, game.view, game.record]);
      const before = state();
      for (const restarts of [false, true]) {
        if (restarts) server = await server.close().then(server.another);
        pair = [await pair[0].reload(server), await pair[1].reload(server)];
        expect(state()).toEqual(before);
        expect(pair.map(({ game }) => game.draft)).toEqual(drafts);
      }
    }
    const layout = deployFleet('easy', PRESETS.classic, pair[0].random);
    await pair[0].must('draft', { game: pair[0].game.id, layout });
    await pair[1].place();
    await inStep(...pair);
    await survives([layout, null]);
    await pair[0].place();
    await inStep(...pair);
    await playOn(pair, 5);
    await survives();
    await pair[1].move({ kind: 'resign' });
    await inStep(...pair);
    await survives();
    expect(pair[0].table.forfeit).toBe('resigned');
  });

  it('a repeated request takes effect once', async () => {
    const server = await start();
    const [ann, bob] = await duel(server);
    expect(await ann.invite()).toMatchObject({ code: bob.code, seat: 0 });
    expect(await bob.join(ann.code)).toMatchObject({ seat: 1, game: { id: ann.game.id } });
    const twice = async (wire, command) => {
      const move = wire.moveOf(command);
      const [first, second] = await Promise.all([wire.must('move', move), wire.must('move', move)]);
      expect(second).toEqual(first);
      await inStep(ann, bob);
      return move;
    };
    for (const wire of [ann, bob])
      await twice(wire, { kind: 'place', layout: deployFleet('easy', ann.rules, wire.random) });
    const first = ann.game.view.turn ? bob : ann;
    const shot = await twice(first, first.aim());
    await playOn([ann, bob], 3);
    expect(await first.must('move', shot)).toEqual({ number: 3 });
    await twice(ann, { kind: 'resign' });
    expect(bob.game.record.entries).toHaveLength(7);
    expect([bob.news('snapshot').length, bob.news('turn').length]).toEqual([3, 4]);
  });
});

it('sends the news of a move before its answer, also by polling', async () => {
  const server = await host();
  const [mover] = await battle(server);
  const poller = await Wire.to(server, { transports: ['polling'] });
  await poller.must('attend', { code: mover.code, token: mover.token });
  await poller.move(poller.aim());
  expect(poller.heard.map(({ name }) => name)).toEqual(['answer', 'turn', 'answer']);
  await inStep(poller, mover);
});

it('refuses what a connection may not do, and changes nothing', async () => {
  const server = await host();
  const [mover, rival] = await battle(server);
  const { code } = mover;
  const [stranger, watcher] = [await Wire.to(server), await watch(server, code)];
  const shot = mover.moveOf(mover.aim());
  const cases = [
    [stranger, 'join', { code, token: newToken(), name: '' }, 'match-full'],
    [stranger, 'join', { code: '000000', token: newToken(), name: '' }, 'no-such-match'],
    [stranger, 'attend', { code, token: newToken() }, 'not-your-seat'],
    [stranger, 'look', { code, token: newToken() }, 'not-your-seat'],
    [stranger, 'move', shot, 'not-attending'],
    [stranger, 'pulse', {}, 'not-attending'],
    [watcher, 'move', shot, 'not-your-seat'],
    [watcher, 'emote', { emote: 'luck' }, 'not-your-seat'],
    [rival, 'move', shot, 'not-your-seat'],
    [rival, 'move', rival.moveOf(rival.aim()), 'not-your-turn'],
    [
      rival,
      'move',
      rival.moveOf({ kind: 'place', layout: deployFleet('easy', rival.rules, rival.random) }),
      'already-placed',
    ],
    [rival, 'rematch', { game: shot.game }, 'game-not-over'],
    [mover, 'move', { ...shot, after: 1 }, 'out-of-step'],
    [mover, 'move', { ...shot, after: 3 }, 'out-of-step'],
    [mover, 'move', { ...shot, game: 'another' }, 'out-of-step'],
    [mover, 'move', mover.moveOf({ ...shot.command, kind: 'time-out' }), 'bad-message'],
    [mover, 'move', mover.moveOf({ kind: 'hint' }), 'bad-message'],
    [
      mover,
      'move',
      mover.moveOf({
        kind: 'place',
        layout: deployFleet('easy', mover.rules, mover.random),
        pledge: { salt: '0'.repeat(32), fingerprint: '0'.repeat(64) },
      }),
      'bad-message',
    ],
    [mover, 'move', mover.moveOf({ ...shot.command, cells: [{ x: 50, y: 0 }] }), 'off-board'],
  ];
  for (const [wire, name, payload, refusal] of cases) expect(await wire.verdict(name, payload)).toBe(refusal);
  expect(await mover.must('pulse')).toMatchObject({ game: shot.game, number: 2 });
});

it('gives the second seat to one of two who join at once', async () => {
  const server = await host();
  const [ann, ...guests] = await Promise.all([0, 1, 2].map(() => Wire.to(server)));
  const { code } = await ann.invite();
  const verdicts = await Promise.all(guests.map((wire) => wire.verdict('join', { code, token: wire.token, name: '' })));
  expect(verdicts.toSorted()).toEqual(['match-full', 'ok']);
});

it.each([
  ['', ' ', ['Player 1', 'Player 2']],
  ['Ann', ' Ann\n', ['Ann 1', 'Ann 2']],
  ['A very long name indeed', '\u202eBob', ['A very long name', 'Bob']],
])('seats %j and %j as %j', async (first, second, names) => {
  const server = await host();
  const [ann, bob] = [await Wire.to(server), await Wire.to(server)];
  const { table, game } = await bob.join((await ann.invite({ name: first })).code, second);
  for (const seats of [table.seats, game.view.captains]) expect(seats.map(({ name }) => name)).toEqual(names);
});

it('tells who is here, counting a seat as here while any of its connections is', async () => {
  const server = await host();
  const [ann, bob] = await duel(server);
  expect(ann.news('snapshot')[0].table.seats[1].presence).toBe('here');
  const [secondTab, watcher] = [await Wire.to(server), await watch(server, ann.code)];
  await secondTab.must('attend', { code: bob.code, token: bob.token });
  await until(() => expect(ann.table.watchers).toBe(1));
  for (const wire of [bob, watcher]) wire.socket.close();
  await until(() => expect(ann.table).toMatchObject({ watchers: 0, seats: [{}, { presence: 'here' }] }));
  secondTab.socket.close();
  await until(() => expect(ann.table.seats[1]).toMatchObject({ presence: 'away', forfeitMs: null }));
});

it('passes an emote to everybody in the match', async () => {
  const server = await host();
  const [ann, bob] = await duel(server);
  const watcher = await watch(server, ann.code);
  await bob.must('emote', { emote: 'luck' });
  for (const wire of [ann, bob, watcher])
    await until(() => expect(wire.news('emote')).toEqual([{ seat: 1, emote: 'luck' }]));
});

describe('leaving', () => {
  it('withdraws an invitation', async () => {
    const server = await host();
    const [ann, bob] = [await Wire.to(server), await Wire.to(server)];
    const { code } = await ann.invite();
    await ann.must('leave');
    await ann.must('leave');
    expect(await bob.verdict('join', { code, token: bob.token, name: '' })).toBe('invitation-withdrawn');
    expect((await ann.invite()).code).not.toBe(code);
  });

  it.each([duel, battle])('resigns a game under way, for good', async (begin) => {
    const server = await host();
    const [leaver, stayer] = await begin(server);
    await leaver.must('leave');
    await until(() => expect(stayer.game.view.winner).toBe(stayer.seat));
    expect((await leaver.reload(server)).table.seats[leaver.seat].presence).toBe('left');
    expect(await stayer.verdict('rematch', { game: stayer.game.id })).toBe('rival-left');
  });
});

describe('a rematch', () => {
  async function ended() {
    const server = await host();
    const pair = await duel(server);
    const watcher = await watch(server, pair[0].code);
    await pair[0].move({ kind: 'resign' });
    await inStep(watcher, ...pair);
    return { pair, watcher, game: watcher.game.id };
  }

  it('is one new game when both ask at once, and watchers follow', async () => {
    const { pair, watcher, game } = await ended();
    await Promise.all([...pair, ...pair].map((wire) => wire.must('rematch', { game })));
    await watcher.must('pulse');
    expect(watcher.news('snapshot').filter((news) => news.game.id !== game)).toHaveLength(1);
    await inStep(watcher, ...pair);
    expect(watcher.game).toMatchObject({ number: 0, record: null, view: { phase: 'placing' } });
    expect(watcher.table).toMatchObject({ forfeit: null, seats: [{ wantsRematch: false }, { wantsRematch: false }] });
  });

  it('is off when one asks as the other leaves', async () => {
    const { pair, watcher, game } = await ended();
    await pair[0].must('rematch', { game });
    await until(() => expect(watcher.table.seats[0].wantsRematch).toBe(true));
    await pair[1].must('leave');
    await until(() => expect(pair[0].table.seats).toMatchObject([{ wantsRematch: false }, { presence: 'left' }]));
  });
});

describe.each(Object.entries(STORES))('the queue on %s', (_, start) => {
  it('pairs those who want the same preset, once, in a timed match', async () => {
    const server = await start();
    const [ann, bob, other] = await Promise.all([0, 1, 2].map(() => Wire.to(server)));
    expect([await ann.queue(), await ann.queue(), await other.queue('salvo')]).toEqual(Array(3).fill({ code: null }));
    const { code } = await bob.queue();
    for (const wire of [ann, bob]) await until(() => expect(wire.news('matched')).toEqual([{ code }]));
    expect(await ann.queue()).toEqual({ code });
    const { table, rules } = await ann.must('attend', { code, token: ann.token });
    expect([table.isTimed, rules, other.news('matched')]).toEqual([true, PRESETS.classic, []]);
  });

  it('forgets those who leave, and never pairs a token with itself', async () => {
    const server = await start();
    const [leaver, ann, annAgain] = await Promise.all([0, 1, 2].map(() => Wire.to(server)));
    await leaver.queue();
    await leaver.must('leave');
    annAgain.token = ann.token;
    expect([await ann.queue(), await annAgain.queue()]).toEqual([{ code: null }, { code: null }]);
  });

  it('does not keep a rival waiting for one who leaves as they are paired', async () => {
    const server = await start();
    const [ann, bob] = [await Wire.to(server), await Wire.to(server)];
    await ann.queue();
    await bob.must('attend', { ...(await bob.queue()), token: bob.token });
    await ann.must('leave');
    await until(() => expect(bob.game.view.winner).toBe(bob.seat));
  });
});
