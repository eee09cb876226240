// An upgrade in mid-game, from this build to a real build of the same source with the next protocol version.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { ENEMY, OWN } from '../../scripts/player';
import { PROTOCOL_VERSION } from '../../src/core/protocol/terms';
import { openGame, useBrowser } from '../e2e/support/browser';
import { scratchFolder } from '../support/command';

useBrowser(['--host-resolver-rules=MAP lan.test 127.0.0.1']);

const next = mkdtempSync(join(tmpdir(), 'nightfleet-'));
afterAll(() => rmSync(next, { recursive: true, force: true }));

beforeAll(async () => {
  for (const name of ['assets', 'scripts', 'src', 'index.html', 'package.json', 'tsconfig.json', 'vite.config.ts'])
    cpSync(name, join(next, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(next, 'node_modules'), 'junction');
  const terms = join(next, 'src/core/protocol/terms.ts');
  writeFileSync(terms, readFileSync(terms, 'utf8').replace(/(?<=PROTOCOL_VERSION = )\d+/, PROTOCOL_VERSION + 1));
  // Under Vitest's variables the build would leave the service worker out.
  const { VITEST: _vitest, ...env } = { ...process.env, NODE_ENV: 'production' };
  await promisify(execFile)('npm', ['run', 'build', '--ignore-scripts'], { cwd: next, env });
}, 300_000);

async function serve(project, data, port = 0) {
  const command = [join(project, 'dist/cli/nightfleet.js'), 'serve', '--port', port, '--data', data];
  const server = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(server, 'exit');
  const stop = () => (server.kill(), ended);
  onTestFinished(stop);
  const [url] = /http:\S+/.exec((await once(server.stdout, 'data'))[0]);
  return { url, port: new URL(url).port, stop };
}

/** Runs in the page: counts its loads. */
const countLoads = () => void sessionStorage.setItem('loads', Number(sessionStorage.getItem('loads')) + 1);
const loadsOf = ({ page }) => page.evaluate(() => Number(sessionStorage.getItem('loads')));
const isKept = ({ page }) => page.waitForFunction(() => navigator.serviceWorker.controller, { polling: 100 });
const headingIs = (player, words) =>
  player.until((wanted) => document.querySelector('h1')?.textContent === wanted, words);

/** The browser logs each failed attempt to reach a server that is down. */
function forgiveOutage(player) {
  player.problems.splice(0, Infinity, ...player.problems.filter((line) => !/WebSocket|Failed to load/.test(line)));
}

/** A timed quick match between a desktop that has a service worker and a phone on plain http, which has none. */
async function quickMatch(url) {
  const desktop = await openGame({ url, prepare: [countLoads] });
  const phone = await openGame({ url: url.replace('127.0.0.1', 'lan.test'), prepare: [countLoads], size: 'phone' });
  const players = [desktop, phone];
  await isKept(desktop);
  for (const player of players) await player.choose('New game', 'Two players (online)', 'Quick match');
  for (const player of players) {
    await player.at('Placement');
    player.fleet = await player.squares(OWN, 'ship');
    await player.prompt('Done', 'Enter');
  }
  await desktop.until(() => document.querySelector('h1').textContent.endsWith(' turn'));
  return (await desktop.heading()) === 'Your turn' ? players : players.toReversed();
}

it('both pages of a timed game reload once, and play on with the shot that was pending', async () => {
  const data = scratchFolder();
  const old = await serve('.', data);
  const players = await quickMatch(old.url);
  const [first, second] = players;
  await first.at('Battle');
  await first.fireAt(second.fleet[0]);
  await headingIs(second, 'Your turn');
  await second.at('Battle');

  await old.stop();
  await second.fireAt(first.fleet[0]);
  await headingIs(second, 'Shot pending');
  const { url } = await serve(next, data, old.port);
  expect(await (await fetch(`${url}health`)).json()).toMatchObject({ protocol: PROTOCOL_VERSION + 1 });

  for (const player of players) await player.until(() => sessionStorage.getItem('loads') === '2');
  await headingIs(first, 'Your turn');
  await first.at('Battle');
  await first.fireAt(second.fleet[1]);
  await headingIs(second, 'Your turn');
  expect(await second.squares(ENEMY, 'hit')).toEqual([first.fleet[0]]);
  expect(await second.squares(OWN, 'ship')).toEqual(second.fleet.slice(2));
  for (const player of players) {
    expect([await loadsOf(player), player.page.url().includes('updated')]).toEqual([2, false]);
    // The server stops before the pages close.
    await player.page.close();
    forgiveOutage(player);
  }
});

it('a page whose host has no update reloads once, and then says so', async () => {
  const stale = scratchFolder();
  cpSync(join(next, 'dist/cli'), join(stale, 'dist/cli'), { recursive: true });
  cpSync('dist/game', join(stale, 'dist/game'), { recursive: true });
  cpSync('package.json', join(stale, 'package.json'));
  symlinkSync(resolve('node_modules'), join(stale, 'node_modules'), 'junction');
  const { url } = await serve(stale, scratchFolder());
  const player = await openGame({ url, prepare: [countLoads] });
  await player.page.goto(`${url}?watch=K7M2QX&speed=instant&renderer=canvas`);
  await player.hears('no update could be loaded');
  expect([await loadsOf(player), await player.screen()]).toEqual([3, 'Welcome']);
});
