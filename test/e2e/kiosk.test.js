import { spawn } from 'node:child_process';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ENEMY } from '../../scripts/player';
import { scratchFile, scratchFolder } from '../support/command';
import { openGame, useBrowser } from './support/browser';

useBrowser();

const open = (options) => openGame({ query: 'kiosk&speed=instant', hand: 'stick', ...options });
const shows = (player, words) => player.until((wanted) => document.body.textContent.includes(wanted), words);

async function charging(options) {
  const player = await open(options);
  await player.press('F2', 'ArrowRight');
  await player.at('Dials');
  await player.press('ArrowUp', 'Escape', 'F2');
  await shows(player, 'Insert coin');
  return player;
}

/** Runs in the page: from `window.hurry()` on, its clocks run twenty times as fast. */
function allowHurry() {
  const [now, after] = [performance.now.bind(performance), setTimeout];
  let since = null;
  window.hurry = () => (since = now());
  performance.now = () => (since === null ? now() : since + (now() - since) * 20);
  window.setTimeout = (task, ms = 0) => after(task, since === null ? ms : ms / 20);
}

it('from a coin to initials and back to Attract, with encoder keys alone', async () => {
  const player = await charging();
  await player.press('5', 'Escape', 'ArrowUp', 'ArrowRight', 'ArrowRight', 'ArrowRight');
  await player.choose('One player', 'Easy');
  let games = 0;
  for (let hasWon = false; !hasWon; games++) {
    await player.at('Placement');
    await player.press('Tab', 'Space', 'z', 'Enter');
    await player.play();
    hasWon = (await player.heading()) === 'Victory';
    if (!hasWon) await player.press('6', 'ArrowRight');
    await player.press('Enter');
  }
  await player.at('Dials');
  await player.press('ArrowUp', 'Enter', 'Enter', 'ArrowUp', 'ArrowUp', 'Enter');
  await player.hears('BAC is number 1');
  await player.prompt('Done', 'Enter');
  await player.at('Attract');
  await player.reload();
  await player.press('F2');
  await player.at('Dials');
  await player.press('ArrowUp', 'Escape');
  await player.choose('Bookkeeping');
  expect((await player.entries()).slice(0, 2)).toEqual([`Coins: ${games}`, `Plays: ${games}`]);
});

it('an idle menu and an idle game both return to Attract', async () => {
  const player = await open({ prepare: [allowHurry] });
  await player.press('Escape');
  await player.choose('One player', 'Easy');
  await player.prompt('Done', 'Enter');
  await player.at('Battle');
  await player.page.evaluate(() => window.hurry());
  await player.press('ArrowUp');
  await shows(player, 'Still there? Ending in 0:');
  await player.at('Attract');
  await player.page.evaluate(() => {
    new MutationObserver(() => (window.seen = `${window.seen ?? ''} ${document.body.dataset.screen}`)).observe(
      document.body,
      { attributeFilter: ['data-screen'] },
    );
  });
  await player.press('2');
  await player.until(() => window.seen === ' PlayerSelect Attract');
});

it('gives the browser no chord, menu, zoom or pointer', async () => {
  const player = await open();
  await player.page.evaluate(() => {
    window.passedOn = [];
    for (const type of ['keydown', 'contextmenu', 'wheel'])
      addEventListener(type, (event) => event.defaultPrevented || window.passedOn.push(event.code ?? type));
  });
  const { keyboard, mouse } = player.page;
  for (const [held, key] of [
    ['ControlLeft', 'KeyW'],
    ['ControlLeft', 'KeyR'],
    ['AltLeft', 'ArrowLeft'],
    ['ShiftLeft', 'Tab'],
    ['ControlLeft', 'F5'],
  ]) {
    await keyboard.down(held);
    await keyboard.press(key);
    await keyboard.up(held);
  }
  await mouse.click(400, 20, { button: 'right' });
  await mouse.wheel({ deltaY: 100 });
  await player.frames();
  const state = () => {
    const { cursor, touchAction, userSelect } = getComputedStyle(document.querySelector('.mirror'));
    return [window.passedOn, cursor, touchAction, userSelect];
  };
  expect(await player.page.evaluate(state)).toEqual([[], 'none', 'none', 'none']);
});

it.each([
  ['an uncaught error', () => setTimeout(() => undefined.fault)],
  ['a lost graphics context', () => document.querySelector('canvas').dispatchEvent(new Event('contextlost'))],
])('after %s it is back in the same game, with its credits', async (_, fault) => {
  const player = await charging();
  await player.press('5', '5', '5', 'Escape');
  await player.choose('One player', 'Easy');
  await player.prompt('Done', 'Enter');
  await player.play(2);
  const before = await player.cells(ENEMY);
  await Promise.all([player.page.waitForNavigation(), player.page.evaluate(fault)]);
  await player.at('Battle');
  expect([await player.cells(ENEMY), await player.texts('li')]).toEqual([
    before,
    expect.arrayContaining(['2 credits']),
  ]);
  player.problems.splice(0, player.problems.length, ...player.problems.filter((problem) => !problem.includes('fault')));
});

it('nightfleet kiosk opens its browser on the served game, and again when that dies', async () => {
  const data = scratchFolder();
  const log = `${data}/starts`;
  const browser = scratchFile(`#!/bin/sh\necho "$$ $*" >> '${log}'\nexec sleep 600\n`);
  chmodSync(browser, 0o755);
  const command = spawn(process.execPath, [
    'dist/cli/nightfleet.js',
    'kiosk',
    '--port',
    '0',
    '--data',
    data,
    '--browser',
    browser,
  ]);
  onTestFinished(() => void command.kill());
  const start = (number) =>
    vi.waitUntil(() => existsSync(log) && readFileSync(log, 'utf8').match(/.*\n/g)?.[number]?.trim().split(' '), {
      timeout: 60_000,
    });

  const [pid, ...flags] = await start(0);
  expect(flags).toEqual(expect.arrayContaining(['--kiosk', `--user-data-dir=${data}/kiosk-profile`]));
  expect([new URL(flags.at(-1)).searchParams.has('kiosk'), (await fetch(flags.at(-1))).status]).toEqual([true, 200]);
  process.kill(Number(pid), 'SIGKILL');
  const [second] = await start(1);
  command.kill();
  expect(await new Promise((ended) => command.once('exit', ended))).toBe(0);
  expect(() => process.kill(Number(second), 0)).toThrow('ESRCH');
});
