// The web app: installing it, playing with no network, and taking an update.
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { staticFiles } from '../../src/server/http/static-files';
import { scratchFolder } from '../support/command';
import { newProfile, openGame, useBrowser } from './support/browser';

useBrowser();

/** A copy of the built game on a plain static host, under a sub-path. */
async function staticHost() {
  const root = scratchFolder();
  const folder = join(root, 'games/fleet');
  cpSync('dist/game', folder, { recursive: true });
  const host = createServer(staticFiles(root, console.error));
  await new Promise((listening) => host.listen(0, '127.0.0.1', listening));
  const stop = () => host.close().closeAllConnections();
  onTestFinished(stop);
  return { folder, stop, url: `http://127.0.0.1:${host.address().port}/games/fleet/` };
}

/** The browser logs each look for a match server that is not there. */
const forgiveMissingServer = ({ problems }) =>
  problems.splice(0, problems.length, ...problems.filter((problem) => !problem.startsWith('Failed to load resource')));
const isKept = (player) => player.page.waitForFunction(() => navigator.serviceWorker.controller, { polling: 100 });

it('from a static host and sub-path it is installable, and after one visit plays with no network', async () => {
  const { url, stop } = await staticHost();
  const player = await openGame({ url });
  await isKept(player);
  const cdp = await player.page.createCDPSession();
  const { installabilityErrors } = await cdp.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito')).toEqual([]);
  await player.choose('New game', 'Two players (online)');
  await player.hears('no match server');

  stop();
  await player.page.setOfflineMode(true);
  await player.reload();
  await player.choose('New game', 'Two players (online)');
  await player.until(() => /is offline|does not answer/.test(document.querySelector('[role=status]').textContent));
  await player.choose('Party');
  await player.at('PlayerSetup');
  await player.press('Backspace');
  await player.choose('One player', 'Hard');
  await player.prompt('Done', 'Enter');
  expect(await player.play(2)).toHaveLength(2);
  await player.page.goto(`${url}?kiosk`);
  await player.at('Attract');
  forgiveMissingServer(player);
});

it('an update waits until no tab has a game running', async () => {
  const { url, folder } = await staticHost();
  const profile = await newProfile();
  const idle = await openGame({ url, profile });
  await isKept(idle);
  const playing = await openGame({ url, profile });
  await playing.startSolo();

  appendFileSync(join(folder, 'index.html'), '<meta name="release" content="2" />');
  const worker = join(folder, 'sw.js');
  writeFileSync(worker, readFileSync(worker, 'utf8').replace(/(url:"index\.html",revision:")\w+/, '$1two'));
  const hasWaiting = () => navigator.serviceWorker.getRegistration().then(({ waiting }) => waiting !== null);
  await playing.page.evaluate(() =>
    navigator.serviceWorker
      .getRegistration()
      .then((registration) => registration.update())
      .then(() => {}),
  );
  for (const { page } of [idle, playing]) await page.waitForFunction(hasWaiting, { polling: 100 });
  await playing.play(2);
  const isUpdated = () => document.querySelector('[name=release]') !== null;
  expect([await playing.page.evaluate(hasWaiting), await idle.page.evaluate(isUpdated)]).toEqual([true, false]);

  await playing.prompt('Pause', 'Escape');
  await playing.choose('Save and quit');
  for (const { page } of [playing, idle]) await page.waitForFunction(isUpdated, { polling: 100 });
  await playing.at('Welcome');
  expect(await playing.entries()).toContain('Load game');
  forgiveMissingServer(playing);
});
