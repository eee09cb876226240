// What a frame of a battle costs on 100×100 beside 10×10, in Chromium with no graphics card.
import { launchBrowser } from '../find-browser';
import { Player } from '../player';
import { serveBuild } from '../serve-build';
import { median, recordOn, saveOf } from './games';

const SHARE_FIRED = 0.35;
const ROUNDS = 5;
const FRAMES = 90;
const LIMIT = 2;

async function openBattle(browser, url, side) {
  const player = await Player.open(await browser.createBrowserContext(), `${url}?renderer=canvas`);
  await player.page.evaluate(
    async (save) => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open('nightfleet'));
      await answer(
        database.transaction('keyvaluepairs', 'readwrite').objectStore('keyvaluepairs').put(save, 'save/bench'),
      );
    },
    saveOf(recordOn(side, SHARE_FIRED)),
  );
  await player.reload();
  await player.choose('Continue');
  await player.at('Battle');
  return player;
}

/** The page's main thread does the game, the mirror and, on Canvas, the painting. An arrow is pressed every `keyEvery` frames. */
async function frameCost({ page }, keyEvery) {
  const before = await page.metrics();
  await page.evaluate(
    async (frames, every) => {
      for (let frame = 1; frame <= frames; frame++) {
        for (const type of every && frame % every === 0 ? ['keydown', 'keyup'] : [])
          dispatchEvent(new KeyboardEvent(type, { code: 'ArrowRight' }));
        await new Promise(requestAnimationFrame);
      }
    },
    FRAMES,
    keyEvery,
  );
  return (((await page.metrics()).TaskDuration - before.TaskDuration) * 1000) / FRAMES;
}

export async function measureFrames() {
  const [server, browser] = await Promise.all([serveBuild(), launchBrowser()]);
  const samples = { 10: [], 100: [] };
  try {
    for (let round = 0; round < ROUNDS; round++) {
      for (const side of [10, 100]) {
        const player = await openBattle(browser, server.url, side);
        await frameCost(player, 5);
        // A held arrow repeats about every fifth frame.
        samples[side].push([await frameCost(player, 0), await frameCost(player, 5)]);
        await player.page.browserContext().close();
      }
    }
  } finally {
    await browser.close();
    server.stop();
  }
  return ['at rest', 'with an arrow held'].map((name, index) => {
    const [baselineMs, ms] = [10, 100].map((side) => median(samples[side].map((round) => round[index])));
    return { name: `Frame on 100×100, ${name}`, ms, baselineMs, ratio: ms / baselineMs, limit: LIMIT };
  });
}
