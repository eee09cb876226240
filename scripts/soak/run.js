// A soak test: follows a plan in one page, and measures its memory now and then.
import { createRandom } from '../../src/core/random';
import { Player } from '../player.js';
import { slowFrames } from '../stability/frames.js';
import { installMirrorDriver } from '../stability/mirror-driver.js';
import { follow } from '../stability/routes.js';
import { countSounds, measureMemory } from './memory.js';

const TIMEOUT_MS = 60_000;

async function followAll(player, routes, random) {
  for (const route of routes) {
    const { stuck, disconnect } = await follow(player, route, random, TIMEOUT_MS);
    const fault =
      stuck ?? (await player.page.evaluate(() => window.mirrorDriver.goHome('Welcome', 30))) ?? player.problems[0];
    disconnect();
    if (fault) throw new Error(fault);
  }
}

/** Measures the memory after each of the `stops`, which are numbers of steps, and ends at the last. */
export async function soak(browser, url, plan, stops, onStop = () => {}) {
  const player = await Player.open(browser, `${url}?speed=instant`, {
    size: { width: 640, height: 360 },
    prepare: [slowFrames, installMirrorDriver, countSounds],
  });
  const random = createRandom('soak');
  await player.choose('New game', 'Rules');
  await player.upload('Import', 'scripts/soak/pond.json');
  await player.hears('Imported Pond');
  await player.press('Escape');
  await followAll(player, plan.before, random);

  const measurements = [];
  for (let step = 1; step <= stops.at(-1); step++) {
    await followAll(player, plan.step(step), random);
    if (!stops.includes(step)) continue;
    measurements.push(await measureMemory(player));
    onStop(step, measurements.at(-1));
  }
  return { measurements, screens: await player.page.evaluate(() => [...window.mirrorDriver.seen]) };
}
