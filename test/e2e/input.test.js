// Input as browsers really give it: Back, double clicks, a pinch zoom, a translated page, and a portal's iframe.
import { createServer } from 'node:http';
import { expect, inject, it, onTestFinished } from 'vitest';
import { ENEMY } from '../../scripts/player';
import { openGame, useBrowser } from './support/browser';

useBrowser();

const fired = async (player) => (await player.cells(ENEMY)).filter((cell) => / (miss|hit|sunk)/.test(cell));

it('Back goes one screen back, pauses a battle, and leaves only from Welcome, also after a reload', async () => {
  const player = await openGame();
  const back = async (screen) => {
    await player.ready();
    await player.page.evaluate(() => history.back());
    await player.at(screen);
  };
  await player.choose('New game', 'One player', 'Easy');
  await player.at('Placement');
  for (const screen of ['Difficulty', 'PlayerSelect', 'Welcome']) await back(screen);
  await player.startSolo();
  for (const screen of ['Splash', 'Battle']) await back(screen);
  await player.reload();
  await player.choose('Settings');
  await back('Welcome');
  await Promise.all([player.page.waitForFrame('about:blank'), player.page.evaluate(() => history.back())]);
  // Closing a profile can hang while its page is still arriving.
  await player.page.waitForFunction(() => location.href === 'about:blank' && document.readyState === 'complete');
  expect(player.page.url()).toBe('about:blank');
});

it('a double click takes one screen, and marks one square', async () => {
  const player = await openGame();
  const doubleClick = ({ x, y }) => player.page.mouse.click(x, y, { count: 2 });
  await player.pickRules('Salvo');
  await player.choose('New game');
  await doubleClick(await player.boxOf('[role=menuitem]', 'One player'));
  expect(await player.ready()).toBe('Difficulty');
  await player.choose('Easy');
  await player.prompt('Done', 'Enter');
  await player.at('Battle');
  await doubleClick(await player.cellBox(ENEMY, 'C3'));
  expect(await player.cursor()).toBe('C3 unknown marked');
});

/** Runs in the page: wraps every text as Chromium's translation does. */
function translate() {
  for (const node of document.querySelectorAll('button, [role=menuitem], [role=gridcell]')) {
    const wrapper = Object.assign(document.createElement('font'), { textContent: `${node.textContent} (fr)` });
    wrapper.style.cssText = 'display: block; height: 100%';
    node.replaceChildren(wrapper);
  }
}

it.each(['mouse', 'touch'])('by %s, presses land under Safari’s pinch zoom and on a translated page', async (hand) => {
  const player = await openGame({ hand, size: { width: 640, height: 360, hasTouch: hand === 'touch' } });
  const { page } = player;
  await player.startSolo();
  const c3 = await player.cellBox(ENEMY, 'C3');
  await page.evaluate(() => {
    Object.assign(window, { innerWidth: 400, innerHeight: 225 });
    dispatchEvent(new Event('resize'));
  });
  await player.frames();
  for (const _ of hand === 'touch' ? [0, 1] : [0]) await player.point(c3);
  await player.hears('You: C3');

  await player.ready();
  await page.evaluate(translate);
  await player.clickAsReader('[aria-label="Enemy waters"] font', 'A1 ');
  await player.hears('You: A1');
  await player.ready();
  expect(await player.cells(ENEMY)).toContain('J10 unknown (fr)');
  await page.evaluate(translate);
  await player.prompt('Pause');
  await player.at('Splash');
  await page.evaluate(translate);
  await player.choose('Resume');
  await player.at('Battle');
});

it('the typing field keeps the focus and the keys from one shot to the next', async () => {
  const player = await openGame();
  await player.startSolo();
  await player.press('t');
  for (const square of ['b3', 'h4', 'а1']) await player.type(square);
  await player.hears('You: A1');
  expect((await fired(player)).map((cell) => cell.slice(0, 2))).toEqual(['A1', 'B3', 'H4']);
});

it('in another site’s iframe a click on the sea takes the keyboard, and the wheel leaves the outer page alone', async () => {
  const game = `${inject('url')}?seed=1&speed=instant&renderer=canvas`;
  const portal = createServer((_, response) => {
    response.setHeader('content-type', 'text/html');
    response.end(
      `<body style="margin: 0; height: 2000px"><iframe src="${game}" width="560" height="330"></iframe><input>`,
    );
  });
  await new Promise((listening) => portal.listen(0, '127.0.0.1', listening));
  onTestFinished(() => portal.close().closeAllConnections());
  const player = await openGame({ hand: 'reader' });
  const { page } = player;
  const { mouse, keyboard } = page;
  page.removeAllListeners('request');
  await page.goto(`http://127.0.0.1:${portal.address().port}/`);
  player.page = await page.waitForFrame(game);
  await player.choose('New game', 'One player', 'Easy');
  await player.at('Placement');
  await player.clickAsReader('button', 'Done');
  await player.at('Battle');

  const { x, y } = await player.cellBox(ENEMY, 'C3');
  await mouse.move(x, y);
  await page.focus('input');
  await mouse.click(x, y);
  await player.hears('You: C3');
  await keyboard.press('ArrowDown');
  await player.until(() => document.querySelector('[aria-selected]').textContent.startsWith('C4'));

  const wheel = await player.page.evaluateHandle(() => ({
    isKept: new Promise((heard) => addEventListener('wheel', (event) => heard(event.defaultPrevented))),
  }));
  await mouse.wheel({ deltaY: 300 });
  expect([await wheel.evaluate(({ isKept }) => isKept), await page.evaluate(() => scrollY)]).toEqual([true, 0]);
});
