// The zip, unpacked on a plain static host under a sub-path, and shown in a frame of another site as itch.io does.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { expect, it, onTestFinished } from 'vitest';
import { ENEMY, Player } from '../../scripts/player';
import { slowFrames } from '../../scripts/stability/frames';
import { onMonday } from '../../scripts/tours/daily';
import { staticFiles } from '../../src/server/http/static-files';
import { scratchFolder } from '../support/command';
import { shipsOn } from '../support/daily';
import { newProfile, useBrowser } from './support/browser';

useBrowser(['--host-resolver-rules=MAP arcade.test 127.0.0.1']);

function zipped() {
  const path = join(scratchFolder(), 'game.zip');
  execFileSync(process.execPath, ['scripts/zip.js', path]);
  return unzipSync(readFileSync(path));
}

/** Gives the address of a page on another site that has the game in a frame. */
async function framed() {
  const root = scratchFolder();
  for (const [name, bytes] of Object.entries(zipped())) {
    const path = join(root, 'html/123', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
  const host = createServer(staticFiles(root, console.error));
  await new Promise((listening) => host.listen(0, '127.0.0.1', listening));
  onTestFinished(() => host.close().closeAllConnections());
  const { port } = host.address();
  const game = `http://127.0.0.1:${port}/html/123/index.html?speed=instant&renderer=canvas`;
  writeFileSync(
    join(root, 'index.html'),
    `<body style="margin:0"><iframe src="${game}" width=640 height=360></iframe>`,
  );
  return `http://arcade.test:${port}/`;
}

async function visit(page, url) {
  await page.goto(url);
  const player = new Player(await page.waitForFrame((frame) => frame.url().includes('/html/123/')));
  player.hand = 'reader';
  await player.at('Welcome');
  return player;
}

it('has the page at its top, with a title and a picture for a link, and no command to run', async () => {
  const files = zipped();
  const page = Buffer.from(files['index.html']).toString();
  const tag = (name) => new RegExp(`property="og:${name}" content="(.*?)"`).exec(page)[1];
  expect(tag('title')).toBe('Nightfleet');
  expect(await sharp(files[tag('image')]).metadata()).toMatchObject({ width: 1200, height: 630 });
  expect(page).not.toMatch(/npm|npx/);
});

it.each([
  ['with', false],
  ['without', true],
])('plays in a frame of another site, %s storage', async (_, isBlocked) => {
  const [url, page] = [await framed(), await (await newProfile()).newPage()];
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  for (const script of [slowFrames, onMonday, ...(isBlocked ? [denyStorage] : [])])
    await page.evaluateOnNewDocument(script);
  const player = await visit(page, url);
  await player.choose('New game', 'Two players (online)');
  await player.hears('no match server');
  expect(await player.page.$eval('.mirror', (all) => all.textContent)).not.toMatch(/npm|npx|--/);
  await page.click('iframe', { offset: { x: 3, y: 3 } });
  await page.keyboard.press('Escape');
  await player.at('Welcome');
  await player.choose('Daily');
  await player.at('Battle');
  const ships = shipsOn('2027-01-11');
  const square = (await player.squares(ENEMY, 'unknown')).find((open) => ships.includes(open));
  await player.fireAt(square);
  await player.hears(isBlocked ? 'blocks storage' : square);
  await player.ready();

  const again = await visit(page, url);
  await again.choose('Daily');
  await again.at('Battle');
  expect([(await again.squares(ENEMY, 'unknown')).includes(square), errors]).toEqual([isBlocked, []]);
});

/** Runs in the page, which then is as a frame in a browser that blocks third parties' storage. */
function denyStorage() {
  const denied = {
    get() {
      throw new DOMException('Denied', 'SecurityError');
    },
  };
  Object.defineProperties(window, { indexedDB: denied, localStorage: denied, sessionStorage: denied, caches: denied });
}
