// A page that cannot start says why, and what to do.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, it } from 'vitest';
import { Player } from '../../scripts/player';
import { newProfile, useBrowser } from './support/browser';

useBrowser();

/** `block` is given each request, and returns whether it has dealt with it. */
async function openPage(block = () => false) {
  const page = await (await newProfile()).newPage();
  await page.setViewport({ width: 360, height: 400 });
  await page.setRequestInterception(true);
  page.on('request', (request) => block(request) || request.continue());
  return page;
}

/** Waits for the words to be the page's only explanation. */
async function expectToSay(page, words, hasBar = false) {
  const inSight = () => [
    [...document.querySelectorAll('#loading p')]
      .filter((note) => note.checkVisibility({ visibilityProperty: true }))
      .map((note) => note.innerText),
    document.querySelector('progress').checkVisibility(),
  ];
  await expect
    .poll(() => page.evaluate(inSight), { timeout: 60_000 })
    .toEqual([[expect.stringContaining(words)], hasBar]);
}

it('opened from a file, it says to use a web host, and in a clone to run npm start', async () => {
  const page = await openPage();
  for (const [file, words] of [
    ['dist/game/index.html', 'any web host'],
    ['index.html', 'npm start'],
  ]) {
    await page.goto(pathToFileURL(resolve(file)).href);
    await expectToSay(page, words);
  }
});

it('says when a script does not load, or none does, and starts on another try, also if its fonts never come', async () => {
  let [broken, areFontsHeld] = [/phaser.*\.js/, false];
  const page = await openPage((request) =>
    request.url().includes('.woff') ? areFontsHeld : broken?.test(request.url()) && request.abort(),
  );
  await page.goto(`${inject('url')}?renderer=canvas`);
  await expectToSay(page, 'did not load');

  broken = /\.js/;
  await page.reload();
  await page.evaluate(() =>
    document.getAnimations().forEach((delay) => delay.animationName === 'withhold' && delay.finish()),
  );
  await expectToSay(page, 'taking long', true);

  [broken, areFontsHeld] = [null, true];
  await page.setCacheEnabled(false);
  await Promise.all([page.waitForNavigation({ waitUntil: 'domcontentloaded' }), page.click('#start-slow a')]);
  await new Player(page).at('Welcome');
  expect(page.url()).toContain('renderer=canvas');
});

it.each([
  ['', 'Firefox 125'],
  ['?lang=de-CH', 'zu alt'],
])('tells a browser that is too old which versions work, at /%s', async (query, words) => {
  // The game's script is held until the small one has run, as it is by its size on any network.
  const afterEarly = () => page.waitForFunction(() => document.documentElement.dataset.start, { polling: 50 });
  const page = await openPage((request) => /phaser/.test(request.url()) && afterEarly().then(() => request.continue()));
  await page.evaluateOnNewDocument(() => delete Intl.Segmenter);
  await page.goto(inject('url') + query);
  await expectToSay(page, words);
});

it.each([
  ['the scenes', /late-parts/],
  ['the faces and the sound', /(pinch|mixer)-/],
])('fetches %s again if the network drops just after the title screen', async (_, part) => {
  const failed = new Set();
  const page = await openPage((request) => {
    const url = request.url();
    return part.test(url) && !failed.has(url) && failed.add(url) && request.abort();
  });
  const fetched = [];
  page.on('requestfinished', (request) => fetched.push(request.url()));
  await page.evaluateOnNewDocument(() => delete Navigator.prototype.serviceWorker);
  await page.goto(`${inject('url')}?renderer=canvas&speed=instant`);
  const parts = [/late-parts/, /pinch-/, /mixer-/].map((name) => expect.stringMatching(name));
  await expect.poll(() => fetched, { timeout: 60_000 }).toEqual(expect.arrayContaining(parts));
  await new Player(page).startSolo();
  expect(failed.size).toBeGreaterThan(0);
  expect(fetched.filter((url) => url.includes('?renderer'))).toHaveLength(1);
});
