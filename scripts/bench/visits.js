// What the benchmarks in a browser share: the game and a bare Phaser page, served alike and visited in turns.
import { build } from 'vite';
import { startServer } from '../../src/server/server';
import { compressAssets } from '../compress-assets';
import { launchBrowser } from '../find-browser';
import { Player } from '../player';

/** Runs in the page. The time is taken at the frame after the one that first takes input, so that it is also on screen. */
export function noteReadiness() {
  window.readiness = new Promise((ready) => {
    const watch = new MutationObserver(() => {
      if (document.body?.dataset.screen !== 'Welcome' || document.body.hasAttribute('data-busy')) return;
      const at = performance.now();
      const fetched = performance.getEntries().filter((entry) => entry.startTime < at && entry.transferSize);
      watch.disconnect();
      requestAnimationFrame(() =>
        setTimeout(() =>
          ready({ ms: performance.now(), bytes: fetched.reduce((sum, entry) => sum + entry.transferSize, 0) }),
        ),
      );
    });
    watch.observe(document, { attributes: true, subtree: true });
  });
}

/** The cases take turns, so that a busy moment of the machine costs them all alike. */
export async function inTurns(rounds, cases) {
  const samples = cases.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [place, measure] of cases.entries()) samples[place].push(await measure());
  return samples;
}

/** Serves both pages with the same code and compression, and calls `measure` with a browser and their addresses. */
export async function besideBarePage(measure) {
  await build({
    configFile: false,
    root: 'scripts/bench/bare',
    base: './',
    logLevel: 'error',
    plugins: [compressAssets()],
    build: { outDir: '../../../.bench/bare', emptyOutDir: true },
  });
  const serve = (folder, data) => startServer({ folder, data, host: '127.0.0.1', port: 0 });
  const [bare, game, browser] = await Promise.all([
    serve('.bench/bare', '.bench/bare-data'),
    serve('dist/game', '.bench/game-data'),
    launchBrowser(),
  ]);
  const addressOf = ({ port }) => `http://127.0.0.1:${port}/?seed=1`;
  /** A case for `inTurns`: a first visit, in a new profile. */
  const on = (address, look) => async () => {
    const context = await browser.createBrowserContext();
    const player = await Player.open(context, address, { prepare: [noteReadiness] });
    return look(player).finally(() => context.close());
  };
  try {
    return await measure({ browser, bare: addressOf(bare), game: addressOf(game), on });
  } finally {
    await Promise.all([browser.close(), bare.close(), game.close()]);
  }
}
