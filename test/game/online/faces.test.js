import { expect, it } from 'vitest';
import { hostServer, inBattle, OnlinePage } from '../../support/online-page';

it.each([
  [1, 1, ['tusk', 'finn']],
  [2, 2, ['finn', 'pinch']],
  [0, 0, ['inky', 'lily']],
])('a host who turns %i and a guest who turns %i both see %j', async (hostTurns, guestTurns, cast) => {
  const server = await hostServer();
  const ann = await OnlinePage.open(server, { name: 'Ann' });
  await ann.lobby(...Array(hostTurns).fill('Play as'), 'Invite a friend');
  const bo = await OnlinePage.open(server, { name: 'Bo', link: ann.link });
  await bo.choose(...Array(guestTurns).fill('Play as'));
  expect(bo.entry('Play as').toLowerCase()).toBe(`play as: ${cast[1]}`);
  await bo.choose('Join the battle');
  for (const { engine } of await inBattle(ann, bo))
    expect([0, 1].map((seat) => engine.screen.portraitOf(seat))).toMatchObject([
      { name: 'Ann', character: cast[0] },
      { name: 'Bo', character: cast[1] },
    ]);
});
