// nightfleet arena: has a computer level sink fleets, and reports how many shots it needed.
// Takes --level, --rules, --seed, --learn and either --games or --layouts; gives figures, as text or as JSON.
import { OPPONENTS } from '../core/ai/levels';
import { decodeText } from '../core/files/decode';
import { range } from '../core/lists';
import { habitsBefore, sinkFleet, type Observer } from '../core/match/arena';
import { createRandom } from '../core/random';
import { unwrap } from '../core/result';
import { makeCoord } from '../core/rules/coordinates';
import type { Layout } from '../core/rules/layout';
import { parseLayout } from '../core/rules/layout-text';
import { randomLayout } from '../core/rules/random-layout';
import type { RuleSet } from '../core/rules/rule-set';
import { counted } from '../core/text/grammar';
import { readBytes } from './files';
import { levelNamed, orExit, readFlags, seedFrom, UsageError, wholeNumber } from './flags';
import { rulesNamed } from './rules';
import { mean, quantile, standardError } from './statistics';

const MOST_GAMES = 200_000;
const MOST_MEGABYTES = 16;
/** A terminal's line is rewritten; a log gets a new line each time, so less often. */
const PROGRESS_MS = { terminal: 1000, log: 5000 };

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

/** Gives a function to call with each game's shots. It writes to standard error, and only once a run has grown long. */
function progressOf(games: number): (shots: number) => void {
  const { stderr } = process;
  const start = performance.now();
  const rewrite = stderr.isTTY ? '\r\x1b[K' : '';
  let [played, total, shownAt] = [0, 0, start];
  return (shots) => {
    [played, total] = [played + 1, total + shots];
    const now = performance.now();
    if (played === games) return void stderr.write(shownAt > start ? rewrite : '');
    if (now - shownAt < (stderr.isTTY ? PROGRESS_MS.terminal : PROGRESS_MS.log)) return;
    shownAt = now;
    const secondsLeft = Math.ceil((((now - start) / played) * (games - played)) / 1000);
    const line = `${played} of ${games} games, mean ${(total / played).toFixed(2)}, about ${secondsLeft} s left`;
    stderr.write(stderr.isTTY ? rewrite + line : `${line}\n`);
  };
}

export function arena(args: string[]): void {
  const flags = readFlags(args, {
    level: 'string',
    rules: 'string',
    games: 'string',
    layouts: 'string',
    seed: 'string',
    learn: 'boolean',
    json: 'boolean',
  });
  const level = levelNamed(flags.level);
  const rules = rulesNamed(flags.rules);
  const seed = seedFrom(flags.seed);
  if ((flags.games === undefined) === (flags.layouts === undefined))
    throw new UsageError('Give either --games N or --layouts FILE.');
  if (flags.learn && !OPPONENTS[level].learns)
    throw new UsageError(`--learn needs --level admiral: ${level} learns nothing from earlier games.`);
  const layouts = flags.layouts
    ? readLayouts(flags.layouts, rules)
    : drawLayouts(wholeNumber('games', flags.games, 1, MOST_GAMES), rules, seed);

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
    const habits = flags.learn ? habitsBefore(game, layouts, rules) : undefined;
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
  console.log(`${level} on ${rules.name}: ${counted(figures.games, 'game')}, seed ${seed}`);
  console.log(`shots  mean ${figures.mean.toFixed(2)} ± ${figures.stderr.toFixed(2)}, median ${figures.median}`);
  console.log(`turns  mean ${figures.meanTurns.toFixed(2)}`);
  console.log(`moves  99% within ${figures.moveMsP99.toFixed(3)} ms`);
}
