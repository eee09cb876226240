import axe from 'axe-core';
import { expect, it } from 'vitest';
import { ENEMY } from '../../scripts/player';
import { countDrawing, framesUntilKeyShows } from '../../scripts/probes';
import { TOURS } from '../../scripts/tours';
import { newProfile, openGame, shareOfPixels, useBrowser } from './support/browser';
import { takeTour } from './support/tours';

useBrowser();

/** Runs in the page: keeps every line that the status region announces. */
function listenAsReader() {
  window.announced = [];
  new MutationObserver((changes) => {
    const added = changes.filter(({ target }) => target.role === 'status').flatMap(({ addedNodes }) => [...addedNodes]);
    window.announced.push(...added.map((line) => line.textContent.trim()));
  }).observe(document, { childList: true, subtree: true });
}

/** Whether Shift+Tab takes the focus to a button that is put before the game. The page is then left as it was. */
async function letsFocusGo({ page }) {
  const focused = await page.evaluateHandle(() => document.activeElement);
  const outside = await page.evaluateHandle(() => {
    document.body.insertAdjacentHTML('afterbegin', '<button style="position: fixed"></button>');
    return document.body.firstElementChild;
  });
  const hasLeft = () => outside.evaluate((button) => document.activeElement === button);
  await page.keyboard.down('Shift');
  for (let stop = 0; stop < 3 && !(await hasLeft()); stop++) await page.keyboard.press('Tab');
  await page.keyboard.up('Shift');
  const isFree = await hasLeft();
  await outside.evaluate((button) => button.remove());
  await focused.evaluate((node) => node.focus());
  return isFree;
}

it.each(Object.keys(TOURS))('on the %s tour axe-core reports nothing, and no screen traps the focus', async (tour) => {
  const faults = [];
  await takeTour(tour, async (sight, visitor) => {
    if (!(await visitor.page.evaluate(() => 'axe' in window))) await visitor.page.evaluate(axe.source);
    const { violations } = await visitor.page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
    faults.push(...violations.map(({ id, nodes }) => `${sight}: ${id} at ${nodes[0].html}`));
    // A cabinet is meant to have no way out.
    if (tour !== 'kiosk' && !(await letsFocusGo(visitor))) faults.push(`${sight} traps the focus`);
  });
  expect(faults).toEqual([]);
});

it('a whole game is played from what has the focus and what is announced, and each shot is announced once', async () => {
  const player = await openGame({ prepare: [listenAsReader] });
  const { page } = player;
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  const announced = () => page.evaluate(() => window.announced.splice(0));
  await player.pickRules('Skirmish');
  const described = () => page.evaluate(() => document.activeElement.ariaDescription);
  await player.choose('New game', 'One player');
  await player.moveTo('Hard');
  expect(await described()).toBe((await player.texts('p'))[0]);
  await player.choose('Easy');
  await player.at('Placement');
  expect(await described()).toMatch(/^Place your ships.*Space: Rotate\..*Enter: Done\./);
  await player.press('c', 't');
  for (const berth of ['A1-C1', 'A3-A4']) await player.type(berth);
  await player.press('Escape', 'ArrowUp', 'ArrowUp', 'Enter');
  expect((await announced()).at(-1)).toBe('The Submarine overlaps the Carrier.');
  await player.press('ArrowDown');
  expect(await focused()).toBe('A2 ship Submarine selected');
  await player.press('1', 'Enter');
  expect(await announced()).toContain('Your fleet: Carrier A1-C1; Submarine A2-A3.');

  const fired = [];
  while ((await player.ready()) === 'Battle') {
    for (let step = 1; !(await focused()).endsWith('unknown'); step++)
      await player.press(step % 5 ? 'ArrowRight' : 'ArrowDown');
    fired.push((await focused()).split(' ')[0]);
    await player.press('Enter');
  }
  const lines = await announced();
  const answers = lines.filter((line) => line.startsWith('Easy AI: '));
  expect(lines.filter((line) => line.startsWith('You: ')).map((line) => line.split(' ')[1])).toEqual(fired);
  expect([new Set(answers).size, answers.length >= fired.length - 1]).toEqual([answers.length, true]);
  expect(lines.filter((line) => / wins? with /.test(line))).toHaveLength(1);
});

it('high contrast follows the system, and large text enlarges the buttons', async () => {
  const player = await openGame({ size: 'desktop' });
  await player.startSolo();
  const black = async () => shareOfPixels(player, await player.cellBox(ENEMY, 'B8'), (...rgb) => Math.max(...rgb) < 20);
  expect(await black()).toBe(0);
  const cdp = await player.page.createCDPSession();
  await cdp.send('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-contrast', value: 'more' }] });
  await expect.poll(black, { timeout: 30_000 }).toBeGreaterThan(0.7);

  await player.prompt('Pause', 'Escape');
  await player.choose('Settings');
  const before = await player.boxOf('button', 'Back');
  await player.choose('Large text');
  expect((await player.boxOf('button', 'Back')).height / before.height).toBeCloseTo(4 / 3);
});

it('a key shows in the next frame, and a hidden tab draws nothing while its game goes on', async () => {
  const profile = await newProfile();
  const player = await openGame({ profile, size: 'desktop', isSmooth: true, prepare: [countDrawing] });
  const { page } = player;
  await player.startSolo();
  expect(await framesUntilKeyShows(player)).toBe(1);

  await (await profile.newPage()).bringToFront();
  await page.waitForFunction(() => document.hidden, { polling: 50 });
  const before = await page.evaluate(() => window.drawings);
  await player.press('Enter');
  await player.hears('You: F5');
  expect(await page.evaluate(() => window.drawings)).toBe(before);
  await page.bringToFront();
  await page.waitForFunction((count) => window.drawings > count, {}, before);
});
