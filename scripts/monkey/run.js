// A monkey test: sessions in fresh profiles, each of a few trials. A trial is a route, random input, and the checks.
import { createRandom } from '../../src/core/random';
import { Player } from '../player.js';
import { slowFrames } from '../stability/frames.js';
import { installMirrorDriver } from '../stability/mirror-driver.js';
import { follow } from '../stability/routes.js';
import { checkReload, checkWayHome, returnToEnglish } from './checks.js';
import { START_ROUTES, KIOSK_START_ROUTES } from './start-routes.js';
import { installPads, RandomInput, SIZES } from './random-input.js';

const BURST = 50;
const FIRST_BURST = 12;
const ROUTE_TIMEOUT_MS = 8000;
/** Of every so many sessions, the last is a cabinet's. */
const KIOSK_EVERY = 5;
const RELOAD_CHANCE = 0.01;
const MOST_FAULTS = 20;

export class Monkey {
  counts = { keys: 0, taps: 0, pads: 0, resizes: 0, reloads: 0 };
  screens = new Set();
  trials = { desk: 0, kiosk: 0 };
  savesChecked = 0;
  /** Where routes got stuck. With no random input, none may. */
  blocked = [];
  /** A fault ends its session, and the run goes on with the next. */
  faults = [];

  constructor(browser, url, { seed, burstsPerTrial = 20 }) {
    Object.assign(this, { browser, url, seed, burstsPerTrial });
    this.random = createRandom(seed, 'monkey');
    this.rivalRandom = createRandom(seed, 'rival');
  }

  get actions() {
    return Object.values(this.counts).reduce((total, count) => total + count);
  }

  async run(actions, onSession = () => {}) {
    for (let session = 1; this.actions < actions && this.faults.length < MOST_FAULTS; session++) {
      // A game with a seed does not score, so only some have one.
      const query = `speed=${session % 4 ? 'instant' : 'fast'}${session % 3 ? '' : `&seed=${this.seed}`}`;
      await this.runSession({ query, isKiosk: session % KIOSK_EVERY === 0, trials: 7, actions });
      onSession();
    }
  }

  async runSession({ query, isKiosk, trials, actions = Infinity }) {
    const profile = await this.browser.createBrowserContext({ downloadBehavior: { policy: 'deny' } });
    const player = await Player.open(profile, `${this.url}?${query}${isKiosk ? '&kiosk' : ''}`, {
      size: SIZES[0],
      prepare: [slowFrames, installMirrorDriver, installPads],
    });
    const { page, problems } = player;
    const cdp = await page.createCDPSession();
    await cdp.send('Page.enable');
    await cdp.send('Page.setInterceptFileChooserDialog', { enabled: true, cancel: true });
    // An invitation's link opens a tab, which would hide this one.
    page.on('popup', (tab) => tab?.close().catch(() => {}));
    const input = new RandomInput(page, cdp, this.random, { isKiosk, counts: this.counts });
    try {
      for (let left = trials; left > 0 && this.actions < actions; left--) await this.runTrial(player, input, isKiosk);
    } catch (error) {
      const report = [...new Set([error.message, ...problems]), `At ${page.url()}, after: ${input.recent.join(', ')}`];
      this.faults.push(`Action ${this.actions} of seed ${this.seed}: ${report.join('\n')}`);
    } finally {
      await profile.close();
    }
  }

  async runTrial(player, input, isKiosk) {
    const { keys = [], route } = isKiosk
      ? KIOSK_START_ROUTES[this.trials.kiosk++ % KIOSK_START_ROUTES.length]
      : { route: START_ROUTES[this.trials.desk++ % START_ROUTES.length] };
    await player.press(...keys);
    // What the monkey has changed may block a route. It then starts from there.
    const { stuck, disconnect } = await follow(player, route, this.rivalRandom, ROUTE_TIMEOUT_MS);
    if (stuck) this.blocked.push(stuck);
    try {
      for (let burst = 0; burst < this.burstsPerTrial; burst++) {
        await input.burst(burst ? BURST : FIRST_BURST);
        // The first burst is the likeliest to end in the battle that the route led to.
        const isDue = this.random() < RELOAD_CHANCE;
        if (burst ? isDue : (await player.screen()) === 'Battle') await this.reload(player, input);
        if (player.problems.length) throw new Error(player.problems[0]);
      }
      await input.unplug();
      await returnToEnglish(player);
      await checkWayHome(player);
      await this.noteScreens(player);
      if (player.problems.length) throw new Error(player.problems[0]);
    } finally {
      disconnect();
    }
  }

  async reload(player, input) {
    await this.noteScreens(player);
    input.note('reloads');
    await returnToEnglish(player);
    if (await checkReload(player)) this.savesChecked++;
  }

  async noteScreens({ page }) {
    for (const screen of await page.evaluate(() => [...window.mirrorDriver.seen])) this.screens.add(screen);
  }
}
