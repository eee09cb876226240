// Plays game after game, or goes round all the screens, in one page. Fails if it then holds more than after the tenth.
// Usage: npm run soak [-- --games 200 | --rounds 200]
import { parseArgs } from 'node:util';
import { launchBrowser } from '../find-browser.js';
import { serveBuild } from '../serve-build.js';
import { PLANS } from './plans.js';
import { soak } from './run.js';

const MOST_GROWTH = 0.05;
const FIRST_STOP = 10;
const STOP_EVERY = 50;
/** V8 keeps machine code and its bookkeeping in the heap, and goes on adding to both for hundreds of games. */
const FLAGS = ['--js-flags=--jitless'];

const { values } = parseArgs({
  options: { games: { type: 'string', default: '200' }, rounds: { type: 'string' } },
});
const plan = values.rounds === undefined ? 'games' : 'rounds';
const steps = Number(values[plan]);
if (!Number.isInteger(steps) || steps <= FIRST_STOP)
  throw new Error(`--${plan} needs a whole number above ${FIRST_STOP}.`);
const between = Array.from({ length: Math.ceil(steps / STOP_EVERY) - 1 }, (_, stop) => (stop + 1) * STOP_EVERY);
const stops = [FIRST_STOP, ...between, steps];

const [server, browser] = await Promise.all([serveBuild(), launchBrowser(FLAGS)]);
try {
  const { measurements, screens } = await soak(browser, server.url, PLANS[plan], stops, (step, { heap }) =>
    console.log(`${step} ${plan} in ${Math.round(process.uptime())} s: a heap of ${heap} bytes`),
  );
  console.table(Object.fromEntries(measurements.map(({ heap, counts }, stop) => [stops[stop], { heap, ...counts }])));
  const [early, late] = [measurements[0], measurements.at(-1)];
  const growth = late.heap / early.heap - 1;
  const faults = [
    ...(growth > MOST_GROWTH ? ['The heap has grown too much.'] : []),
    ...Object.entries(early.counts).flatMap(([kind, count]) => {
      if (!count) return [`No ${kind} were found, so scripts/soak/memory.js is out of date.`];
      return late.counts[kind] === count ? [] : [`The number of ${kind} has changed.`];
    }),
  ];
  console.log(`Over ${screens.length} screens, the heap grew by ${(100 * growth).toFixed(1)}%.`);
  console.log(faults.join(' ') || 'Every count is the same.');
  process.exitCode = faults.length ? 1 : 0;
} finally {
  await browser.close();
  await server.stop();
}
