// nightfleet arena: has a computer level sink fleets, and reports how many shots it needed.
import { Command, Option } from '@commander-js/extra-typings';
import { strangersHabits } from '../core/ai/habits';
import { OPPONENTS } from '../core/ai/levels';
import { decodeText } from '../core/files/decode';
import { range } from '../core/lists';
import { habitsBefore, sinkFleet, type Observer } from '../core/match/arena';
import { createRandom } from '../core/random';
import { unwrap } from '../core/result';
import { makeCoord } from '../core/rules/coordinates';
import type { Layout } from '../core/rules/layout';
import { parseLayout } from '../core/rules/layout-text';
import { rulesName } from '../core/rules/naming';
import { randomLayout } from '../core/rules/random-layout';
import type { RuleSet } from '../core/rules/rule-set';
import { readBytes } from './files';
import { levelFlag, orExit, seedFlag, text, UsageError, wholeNumber } from './flags';
import { progressOf } from './progress';
import { rulesFlag } from './rules';
import { mean, quantile, standardError } from './statistics';
import { counted } from './words';

const MOST_GAMES = 200_000;
const MOST_MEGABYTES = 16;

/** One layout a line. Blank lines and lines that start with # are passed over. */
function readLayouts(path: string, rules: RuleSet): Layout[] {
  const lines = orExit(decodeText(readBytes(path, MOST_MEGABYTES)), path).split('\n');
  const isLayout = (line: string) => !/^\s*(#|$)/.test(line);
  const count = lines.filter(isLayout).length;
  if (!count) throw new UsageError(`${path} holds no layouts.`);
  if (count > MOST_GAMES) throw new UsageError(`${path} holds more than ${counted(MOST_GAMES, 'layout')}.`);
  const layouts: Layout[] = [];
  lines.forEach((line, index) => {
    if (isLayout(line)) layouts.push(orExit(parseLayout(line, rules), `${path}, line ${index + 1}`));
  });
  return layouts;
}

function drawLayouts(count: number, rules: RuleSet, seed: number): Layout[] {
  const random = createRandom(seed, 'layouts');
  return range(count).map(() => unwrap(randomLayout(rules, random)));
}

export const arena = new Command('arena')
  .description('have a computer level sink fleets, and report its shots')
  .addOption(levelFlag())
  .addOption(rulesFlag())
  .option('--games <N>', 'how many fleets to draw at random', wholeNumber('--games', 1, MOST_GAMES))
  .option('--layouts <FILE>', 'the fleets to sink instead, one a line', text('--layouts'))
  .addOption(seedFlag())
  .option('--learn', "take the layouts for one player's games in order (admiral only)")
  .addOption(new Option('--people', "take each layout for a different person's first game").conflicts('learn'))
  .option('--json', 'print JSON, with every shot');

arena.action((flags) => {
  const { level, rules, seed, games } = flags;
  if (!games === !flags.layouts) throw new UsageError('Give either --games N or --layouts FILE.');
  if (flags.learn && !OPPONENTS[level].learns)
    throw new UsageError(`--learn needs --level admiral: ${level} learns nothing from earlier games.`);
  const layouts = flags.layouts ? readLayouts(flags.layouts, rules) : drawLayouts(games ?? 0, rules, seed);
  const atFirstMeeting = flags.people && strangersHabits(rules);

  const moveMs: number[] = [];
  const timed: Observer = (decide) => {
    const start = performance.now();
    const move = decide();
    moveMs.push(performance.now() - start);
    return move;
  };
  const progress = progressOf(layouts.length);
  // Each game has a stream of its own, so that only what is learnt can carry over from the fleets before it.
  const hunts = layouts.map((layout, game) => {
    const habits = flags.learn ? habitsBefore(game, layouts, rules) : atFirstMeeting;
    const { missiles, turns } = sinkFleet(level, rules, layout, createRandom(seed, `aim ${game}`), timed, habits);
    progress(missiles.length);
    const scans = missiles.flatMap(({ isScan }, place) => (isScan ? [place] : []));
    return {
      count: missiles.length,
      turns,
      scans,
      shots: flags.json ? missiles.map(({ cell }) => makeCoord(cell)) : [],
    };
  });

  const counts = hunts.map((hunt) => hunt.count);
  const figures = {
    games: hunts.length,
    mean: mean(counts),
    median: quantile(counts, 0.5),
    stderr: standardError(counts),
    meanTurns: mean(hunts.map((hunt) => hunt.turns)),
    moveMsP99: quantile(moveMs, 0.99),
    seed,
  };
  if (flags.json)
    return console.log(
      JSON.stringify({ ...figures, shots: hunts.map((hunt) => hunt.shots), scans: hunts.map((hunt) => hunt.scans) }),
    );
  console.log(`${level} on ${rulesName(rules)}: ${counted(figures.games, 'game')}, seed ${seed}`);
  console.log(`shots  mean ${figures.mean.toFixed(2)} ± ${figures.stderr.toFixed(2)}, median ${figures.median}`);
  console.log(`turns  mean ${figures.meanTurns.toFixed(2)}`);
  console.log(`moves  99% within ${figures.moveMsP99.toFixed(3)} ms`);
});
