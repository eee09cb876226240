// A voyage in a real browser, by pad and by touch.
import { expect, it } from 'vitest';
import { ENEMY } from '../../scripts/player';
import { openGame, useBrowser } from './support/browser';

useBrowser();

it.each([
  ['pad', 'desktop'],
  ['touch', 'phone'],
])('by %s, the harder route leads to a battle that is there again after a reload', async (hand, size) => {
  const player = await openGame({ query: 'speed=instant', hand, size });
  await player.choose('Voyage');
  await player.at('Chart');
  const harder = (await player.entries())[1];
  const rival = harder.split(',')[0];
  await player.choose(rival);
  await player.prompt('Done', 'Enter');
  await player.play(2);
  const sea = await player.cells(ENEMY);
  await player.reload();
  await player.choose('Continue');
  await player.at('Battle');
  expect([harder, await player.cells(ENEMY)]).toEqual([expect.stringContaining('Harder route'), sea]);
  expect((await player.texts('p')).join(' ')).toContain(rival);
});

it('a voyage’s link is followed once, so that a reload goes on with it', async () => {
  const player = await openGame({ query: 'speed=instant', hand: 'reader' });
  await player.page.goto(`${player.page.url()}&voyage=abc&rank=2`);
  await player.at('Chart');
  await player.choose('');
  await player.at('Placement');
  await player.reload();
  expect([new URL(player.page.url()).search, await player.current()]).toEqual([
    '?speed=instant&renderer=canvas',
    'Continue, Voyage',
  ]);
});
