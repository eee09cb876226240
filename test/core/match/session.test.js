import { expect, it } from 'vitest';
import { Bot } from '../../../src/core/match/bot';
import { LocalSession } from '../../../src/core/match/local-session';
import { createRandom } from '../../../src/core/random';
import { cells, headerFor, rulesFor } from '../../support/table';

const header = headerFor(rulesFor(4, 4, [2]));
const place = (seat) => ({ kind: 'place', seat, layout: [{ x: 0, y: seat, vertical: false }] });
const fire = (seat, square) => ({ kind: 'fire', seat, target: 1 - seat, cells: cells(square) });
const open = (...entries) => LocalSession.open({ header, entries });

it('takes fleets in any order, and numbers what each viewer hears', async () => {
  const session = open().value;
  const heard = [];
  const stop = session.watch(0, ({ number, events }) => heard.push([number, ...events.map((event) => event.kind)]));
  for (const command of [place(1), place(0), fire(1, 'A1'), fire(0, 'D4')]) await session.submit(command);
  stop();
  await session.submit(fire(1, 'A1'));
  expect(heard).toEqual([[0], [1, 'placed'], [2, 'placed', 'turn'], [3, 'shot', 'turn']]);
  expect(session.record.entries).toHaveLength(4);
});

it('refuses a record with an illegal move, and names the move', () => {
  expect(open(place(0), place(1), fire(0, 'A1'), fire(0, 'A2')).message).toBe(
    'Move 4 is illegal. It is not your turn.',
  );
});

it('lets bots play a game of two lives through the same channel', async () => {
  const session = LocalSession.open({ header: { ...header, lives: 2 }, entries: [] }).value;
  const bots = [0, 1].map((seat) => new Bot(session, seat, 'medium', createRandom(seat)));
  let view;
  session.watch('public', (update) => (view = update.view));
  for (let round = 0; round < 40; round++) for (const bot of bots) await bot.act();
  expect(view.phase).toBe('over');
  expect(session.record.entries.map((entry) => entry.kind)).toContain('redeal');
});
