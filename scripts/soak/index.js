// Plays game after game in one page, and fails if the page then holds more than it did after the tenth.
// Usage: npm run soak [-- --games 200]
import { parseArgs } from 'node:util';
import { createRandom } from '../../src/core/random';
import { launchBrowser } from '../find-browser.js';
import { Player } from '../player.js';
import { serveBuild } from '../serve-build.js';
import { slowFrames } from '../stability/frames.js';
import { installPilot } from '../stability/pilot.js';
import { follow, HOTSEAT, ONLINE, PARTY_SEATS, solo, WATCH, withRules } from '../stability/routes.js';
import { countSounds, takeCensus } from './census.js';

const MOST_GROWTH = 0.05;
const PATIENCE_MS = 30_000;

/** Played in turn. Each ends with a step that only a finished game offers. */
const GAMES = [
  ['Skirmish', ...solo('Easy'), '*', 'Continue'],
  ['Salvo', ...solo('Medium'), '*', 'Continue'],
  ['Stealth', ...solo('Hard'), '*', 'Continue'],
  ['Classic', ...solo('Admiral'), '*', 'Continue'],
  ['Pond', ...HOTSEAT, '*', 'Continue'],
  ['Classic', ...WATCH, '*', 'Continue'],
  ['Pond', ...PARTY_SEATS, 'Lives: 1', 'Rounds: 1', 'Next', 'None', 'Pond', 'Start', 'Begin', '*', 'Final score'],
  ['Skirmish', ...ONLINE, '*', 'Continue'],
  ['Sea Battle', ...solo('Hard'), '*', 'Replay', 'Step', 'Step', 'Coach'],
  ['Classic', ...solo('Hard'), '*', 'Continue', 'Done?', 'Replays', '#', 'Play', '@Replay'],
].map(([rules, ...route]) => [...withRules(rules), ...route]);

const games = Number(parseArgs({ options: { games: { type: 'string', default: '200' } } }).values.games);
if (!(games > GAMES.length)) throw new Error(`--games needs a number above ${GAMES.length}.`);

async function play(player, route, random) {
  const { stuck, hangUp } = await follow(player, route, random, PATIENCE_MS);
  const fault = stuck ?? (await player.page.evaluate(() => window.pilot.goHome('Welcome', 30))) ?? player.problems[0];
  hangUp();
  if (fault) throw new Error(fault);
}

const [server, browser] = await Promise.all([serveBuild(), launchBrowser()]);
try {
  const player = await Player.open(browser, `${server.url}?speed=instant`, {
    size: { width: 640, height: 360 },
    prepare: [slowFrames, installPilot, countSounds],
  });
  const random = createRandom('soak');
  const censuses = {};
  await player.choose('New game', 'Rules');
  await player.upload('Import', 'scripts/soak/pond.json');
  await player.hears('Imported Pond');
  await player.press('Escape');
  for (let game = 1; game <= games; game++) {
    await play(player, GAMES[(game - 1) % GAMES.length], random);
    if (game !== GAMES.length && game !== games && game % 50) continue;
    censuses[game] = await takeCensus(player);
    console.log(`${game} games in ${Math.round(process.uptime())} s`);
  }

  const rows = Object.entries(censuses).map(([game, { heap, counts }]) => [game, { heap, ...counts }]);
  console.table(Object.fromEntries(rows));
  const [early, late] = [censuses[GAMES.length], censuses[games]];
  const growth = late.heap / early.heap - 1;
  const faults = [
    ...(growth > MOST_GROWTH ? ['The heap has grown too much.'] : []),
    ...Object.entries(early.counts).flatMap(([kind, count]) => {
      if (!count) return [`No ${kind} were found, so the census is out of date.`];
      return late.counts[kind] === count ? [] : [`The number of ${kind} has changed.`];
    }),
  ];
  console.log(`The heap grew by ${(100 * growth).toFixed(1)}%.`, faults.join(' ') || 'Every count is the same.');
  process.exitCode = faults.length ? 1 : 0;
} finally {
  await browser.close();
  await server.stop();
}
