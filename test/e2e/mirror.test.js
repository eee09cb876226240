import { expect, it } from 'vitest';
import { ENEMY } from '../../scripts/player';
import { openGame, useBrowser } from './support/browser';

useBrowser();

const focused = (player) => player.page.evaluate(() => document.activeElement.textContent);

it('keeps real focus on the cursor, patches its nodes, and takes a screen reader’s clicks', async () => {
  const player = await openGame();
  await player.press('ArrowUp');
  expect(await focused(player)).toBe('Quit');
  await player.startSolo();
  const corner = await player.page.$('[role=application][aria-label] [role=grid] > [role=row] > [role=gridcell]');
  await player.press('ArrowRight');
  expect([await focused(player), await player.cursor()]).toEqual(['F5 unknown', 'F5 unknown']);
  await corner.evaluate((cell) => cell.click());
  await player.hears('Your turn');
  expect(await corner.evaluate((cell) => cell.isConnected && cell.textContent)).toMatch(/^A1 (miss|hit)$/);
  expect(await player.texts('[role=status]')).toEqual([
    expect.stringMatching(/^You: A1 \w+\. Easy AI: .+ Your turn\./),
  ]);
});

it('takes a name in a real input, and never as markup or as commands', async () => {
  const player = await openGame();
  await player.choose('Settings', 'Captain 1');
  await player.at('NameEntry');
  await player.page.keyboard.type('<b>Mr F</b> Zoë 船長 and more');
  await player.press('Enter');
  expect(await player.entries()).toEqual(expect.arrayContaining(['Captain 1: <b>Mr F</b> Zoë', 'Sound: On']));
  await player.ready();
  await player.reload();
  await player.startSolo();
  expect(await player.texts('.mirror p')).toContain('<b>Mr F</b> Zoë against Easy AI');
});

it('takes one step for a held Enter, and stops a held arrow when the window loses focus', async () => {
  const player = await openGame();
  const { keyboard } = player.page;
  for (let repeat = 0; repeat < 5; repeat++) await keyboard.down('Enter');
  await keyboard.up('Enter');
  expect(await player.ready()).toBe('PlayerSelect');
  await player.press('Escape');
  await player.startSolo();
  await keyboard.down('ArrowDown');
  await player.until(() => /^E([89]|10) /.test(document.querySelector('[aria-selected=true]').textContent));
  await player.page.evaluate(() => dispatchEvent(new Event('blur')));
  const stopped = await player.cursor();
  await player.frames(15);
  expect(await player.cursor()).toBe(stopped);
  expect(await player.squares(ENEMY, 'unknown')).toHaveLength(100);
});

it('shows its loading bar before any script has run', async () => {
  const { page } = await openGame();
  await page.setJavaScriptEnabled(false);
  await page.reload();
  expect(await page.$eval('progress', (bar) => bar.getBoundingClientRect().width)).toBeGreaterThan(100);
});
