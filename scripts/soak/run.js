// The soak's run: follows a plan in one page, and takes a census now and then.
import { createRandom } from '../../src/core/random';
import { Player } from '../player.js';
import { slowFrames } from '../stability/frames.js';
import { installPilot } from '../stability/pilot.js';
import { follow } from '../stability/routes.js';
import { countSounds, takeCensus } from './census.js';

const PATIENCE_MS = 60_000;

async function travel(player, routes, random) {
  for (const route of routes) {
    const { stuck, hangUp } = await follow(player, route, random, PATIENCE_MS);
    const fault = stuck ?? (await player.page.evaluate(() => window.pilot.goHome('Welcome', 30))) ?? player.problems[0];
    hangUp();
    if (fault) throw new Error(fault);
  }
}

/** Takes a census after each of the `stops`, which are numbers of steps, and ends at the last. */
export async function soak(browser, url, plan, stops, onStop = () => {}) {
  const player = await Player.open(browser, `${url}?speed=instant`, {
    size: { width: 640, height: 360 },
    prepare: [slowFrames, installPilot, countSounds],
  });
  const random = createRandom('soak');
  await player.choose('New game', 'Rules');
  await player.upload('Import', 'scripts/soak/pond.json');
  await player.hears('Imported Pond');
  await player.press('Escape');
  await travel(player, plan.before, random);

  const censuses = [];
  for (let step = 1; step <= stops.at(-1); step++) {
    await travel(player, plan.step(step), random);
    if (!stops.includes(step)) continue;
    censuses.push(await takeCensus(player));
    onStop(step, censuses.at(-1));
  }
  return { censuses, screens: await player.page.evaluate(() => [...window.pilot.seen]) };
}
