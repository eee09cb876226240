// How soon Welcome takes input with 500 saves and as many replays in storage, beside 50 of each.
import { startServer } from '../../src/server/server';
import { launchBrowser } from '../find-browser';
import { Player } from '../player';
import { median, recordOn, saveOf } from './games';
import { inTurns, noteReadiness } from './visits';

const STARTS = 15;

/** Runs in the page. */
async function fill(count, save) {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open('nightfleet'));
  const writing = database.transaction('keyvaluepairs', 'readwrite');
  const replay = { version: 1, date: 0, winner: 'Ann', loser: 'Bo', rulesName: 'Classic', record: save.head };
  for (let game = 0; game < count; game++) {
    writing.objectStore('keyvaluepairs').put(save, `save/${game}`);
    writing.objectStore('keyvaluepairs').put(replay, `replay/${game}`);
  }
  await new Promise((written) => (writing.oncomplete = written));
  database.close();
}

export async function measureCareer() {
  const [server, browser] = await Promise.all([
    startServer({ folder: 'dist/game', data: '.bench/game-data', host: '127.0.0.1', port: 0 }),
    launchBrowser(),
  ]);
  const startsWith = async (count) => {
    const profile = await browser.createBrowserContext();
    const open = () => Player.open(profile, `http://127.0.0.1:${server.port}/`, { prepare: [noteReadiness] });
    const blank = await profile.newPage();
    const first = await open();
    await first.page.evaluate(fill, count, saveOf(recordOn(10, 0.35)));
    await first.reload();
    await first.choose('Load game');
    await first.at('LoadGame');
    await first.page.close();
    return async () => {
      const { page } = await open();
      const { ms } = await page.evaluate(() => window.readiness);
      await page.close();
      await blank.bringToFront();
      return ms;
    };
  };
  try {
    const [few, many] = await inTurns(STARTS, [await startsWith(50), await startsWith(500)]);
    return [
      { name: 'ms until Welcome, 500 saves and replays', figure: median(many), baseline: median(few), most: 1.25 },
    ];
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
