// The monkey's run: lives in fresh profiles, each a few outings. An outing is a route, random input, and the checks.
import { createRandom } from '../../src/core/random';
import { Player } from '../player.js';
import { slowFrames } from '../stability/frames.js';
import { installPilot } from '../stability/pilot.js';
import { follow } from '../stability/routes.js';
import { checkReload, checkWayHome } from './checks.js';
import { HAUNTS, KIOSK_HAUNTS } from './haunts.js';
import { installPads, Paws, SIZES } from './paws.js';

const FLURRY = 50;
const FIRST_FLURRY = 12;
const ROUTE_PATIENCE_MS = 8000;
/** Of every so many lives, the last is a cabinet's. */
const KIOSK_EVERY = 5;
const RELOAD_CHANCE = 0.01;
const MOST_FAULTS = 20;

export class Monkey {
  counts = { keys: 0, taps: 0, pads: 0, resizes: 0, reloads: 0 };
  screens = new Set();
  outings = { desk: 0, kiosk: 0 };
  savesChecked = 0;
  /** A fault ends its life, and the run goes on with the next. */
  faults = [];

  constructor(browser, url, { seed, flurriesPerOuting = 20 }) {
    Object.assign(this, { browser, url, seed, flurriesPerOuting });
    this.random = createRandom(seed, 'monkey');
    this.rivalRandom = createRandom(seed, 'rival');
  }

  get actions() {
    return Object.values(this.counts).reduce((total, count) => total + count);
  }

  async run(actions, onLife = () => {}) {
    for (let life = 1; this.actions < actions && this.faults.length < MOST_FAULTS; life++) {
      // A game with a seed does not score, so only some have one.
      const query = `speed=${life % 4 ? 'instant' : 'fast'}${life % 3 ? '' : `&seed=${this.seed}`}`;
      await this.live({ query, isKiosk: life % KIOSK_EVERY === 0, outings: 7, actions });
      onLife();
    }
  }

  async live({ query, isKiosk, outings, actions = Infinity }) {
    const profile = await this.browser.createBrowserContext({ downloadBehavior: { policy: 'deny' } });
    const player = await Player.open(profile, `${this.url}?${query}${isKiosk ? '&kiosk' : ''}`, {
      size: SIZES[0],
      prepare: [slowFrames, installPilot, installPads],
    });
    const { page, problems } = player;
    const cdp = await page.createCDPSession();
    await cdp.send('Page.enable');
    await cdp.send('Page.setInterceptFileChooserDialog', { enabled: true, cancel: true });
    // An invitation's link opens a tab, which would hide this one.
    page.on('popup', (tab) => tab?.close().catch(() => {}));
    const paws = new Paws(page, cdp, this.random, { isKiosk, counts: this.counts });
    try {
      for (let left = outings; left > 0 && this.actions < actions; left--) await this.goOut(player, paws, isKiosk);
    } catch (error) {
      const report = [...new Set([error.message, ...problems]), `At ${page.url()}, after: ${paws.trail.join(', ')}`];
      this.faults.push(`Action ${this.actions} of seed ${this.seed}: ${report.join('\n')}`);
    } finally {
      await profile.close();
    }
  }

  async goOut(player, paws, isKiosk) {
    const { keys = [], route } = isKiosk
      ? KIOSK_HAUNTS[this.outings.kiosk++ % KIOSK_HAUNTS.length]
      : { route: HAUNTS[this.outings.desk++ % HAUNTS.length] };
    await player.press(...keys);
    // What the monkey has changed may block a route. It then starts from there.
    const { hangUp } = await follow(player, route, this.rivalRandom, ROUTE_PATIENCE_MS);
    try {
      for (let flurry = 0; flurry < this.flurriesPerOuting; flurry++) {
        await paws.flurry(flurry ? FLURRY : FIRST_FLURRY);
        // The first flurry is the likeliest to end in the battle that the route led to.
        const isDue = this.random() < RELOAD_CHANCE;
        if (flurry ? isDue : (await player.screen()) === 'Battle') await this.reload(player, paws);
        if (player.problems.length) throw new Error(player.problems[0]);
      }
      await paws.unplug();
      await checkWayHome(player);
      await this.noteScreens(player);
      if (player.problems.length) throw new Error(player.problems[0]);
    } finally {
      hangUp();
    }
  }

  async reload(player, paws) {
    await this.noteScreens(player);
    paws.note('reloads');
    if (await checkReload(player)) this.savesChecked++;
  }

  async noteScreens({ page }) {
    for (const screen of await page.evaluate(() => [...window.pilot.seen])) this.screens.add(screen);
  }
}
