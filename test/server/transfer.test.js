// Moving a seat from one token to another.
import { describe, expect, it } from 'vitest';
import { battle, newToken, STORES, until, Wire } from '../support/wire';

describe.each(Object.entries(STORES))('on %s', (store, start) => {
  it('a seat moves once, and its old token and connection can do nothing more', async () => {
    const server = await start();
    const [mover, rival] = await battle(server);
    const { code, token: from } = mover;
    const heir = await Wire.to(store === 'Redis' ? await server.another() : server);
    const request = { code, from, token: heir.token };
    expect(await heir.verdict('transfer', { ...request, from: newToken() })).toBe('not-your-seat');
    await heir.must('transfer', request);
    await heir.must('transfer', request);
    expect([heir.seat, heir.game.view]).toEqual([mover.seat, mover.game.view]);
    await until(() => expect(mover.heard.map(({ name }) => name)).toContain('unseated'));

    expect([
      await mover.verdict('move', mover.moveOf(mover.aim())),
      await mover.verdict('attend', { code, token: from }),
      await mover.verdict('transfer', { code, from, token: newToken() }),
      await heir.verdict('transfer', { code, from: heir.token, token: from }),
    ]).toEqual(['not-attending', 'seat-moved', 'seat-moved', 'seat-moved']);
    await mover.must('leave');
    await heir.move(heir.aim());
    await until(() => expect(rival.game.number).toBe(3));
    expect([mover.game.number, rival.game.view.phase]).toEqual([2, 'battle']);
  });
});
