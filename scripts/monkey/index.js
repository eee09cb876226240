// Sends random input to the built game, and prints what it did and where it got to.
// Usage: npm run monkey [-- --actions 100000 --seed 1]
import { readdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { launchBrowser } from '../find-browser.js';
import { serveBuild } from '../serve-build.js';
import { Monkey } from './run.js';

const options = { actions: { type: 'string', default: '1000000' }, seed: { type: 'string', default: '1' } };
const { actions, seed } = parseArgs({ options }).values;
if (!/^[1-9]\d*$/.test(actions)) throw new Error('--actions needs a whole number, like 100000.');

const sceneLists = readdirSync('src/view', { recursive: true }).filter((file) => /scenes(\.ts|.index\.ts)$/.test(file));
const screens = sceneLists
  .flatMap((file) => readFileSync(`src/view/${file}`, 'utf8').match(/\w+(?=: \w+Scene,)/g))
  // These scenes draw screens that the page calls Battle or Splash.
  .filter((name) => !['PartyBattle', 'Daily', 'DailyResult', 'Result'].includes(name));

const [server, browser] = await Promise.all([serveBuild(), launchBrowser()]);
const monkey = new Monkey(browser, server.url, { seed });
let told = 0;
const progress = () => {
  for (; told < monkey.faults.length; told++) console.error(monkey.faults[told]);
  console.log(`${monkey.actions} actions in ${Math.round(process.uptime())} s`);
};
try {
  await monkey.run(Number(actions), progress);
  console.log(`${monkey.faults.length} uncaught errors, dead ends or lost saves.`);
  process.exitCode = monkey.faults.length ? 1 : 0;
} finally {
  const { counts, trials, blocked, savesChecked } = monkey;
  const missed = screens.filter((name) => !monkey.screens.has(name));
  const tried = { trials: trials.desk, 'kiosk trials': trials.kiosk, 'blocked routes': blocked.length };
  console.table({ ...counts, ...tried, 'saves checked': savesChecked });
  console.log(`Reached ${screens.length - missed.length} of ${screens.length}: ${[...monkey.screens].join(', ')}`);
  if (missed.length) console.log(`Not reached: ${missed.join(', ')}`);
  await browser.close();
  await server.stop();
}
