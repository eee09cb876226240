// How well each level plays, over thousands of seeded games. The built command plays them faster than a test could.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { fittedToPeople } from '../../scripts/bench/players';
import { range } from '../../src/core/lists';
import { createRandom } from '../../src/core/random';
import { makeLayout } from '../../src/core/rules/layout-text';
import { PRESETS } from '../../src/core/rules/presets';
import { scratchFile } from '../support/command';

async function arenaWith(flags, ...more) {
  const line = `dist/cli/nightfleet.js arena --seed 11 --json ${flags}`;
  const { stdout } = await promisify(execFile)(process.execPath, [...line.split(' '), ...more], {
    maxBuffer: Infinity,
  });
  return JSON.parse(stdout);
}

const arena = (level, rules, games) => arenaWith(`--level ${level} --rules ${rules} --games ${games}`);

// The Admiral's mean is 43.8 and Hard's 44.65. Over 4,000 games, 44.25 is three standard errors from each.
it.each([
  ['easy', 95, 96],
  ['medium', 58, 62],
  ['hard', 44.25, 45],
  ['admiral', 43, 44.25],
])('%s sinks a Classic fleet in %d to %d shots', async (level, least, most) => {
  const { mean } = await arena(level, 'classic', 4000);
  expect(mean).toBeGreaterThan(least);
  expect(mean).toBeLessThan(most);
});

// Each limit is about three standard errors above the mean. Without --people, fitted fleets take some 45.3 shots.
it('the Admiral meets a stranger well, whether their fleet was placed as people do or dealt', async () => {
  const layouts = range(4000).map(fittedToPeople(createRandom(11)));
  const file = scratchFile(layouts.map((layout) => makeLayout(layout, PRESETS.classic)).join('\n'));
  expect((await arenaWith('--level admiral --people --layouts', file)).mean).toBeLessThan(44.7);
  expect((await arenaWith('--level admiral --people --games 4000')).mean).toBeLessThan(44.6);
});

it.each(['ladder-2', 'ladder-5', 'stealth', 'salvo', 'sea-battle'])(
  'each level needs fewer turns than the one below on %s',
  async (preset) => {
    const [easy, medium, hard] = await Promise.all(
      ['easy', 'medium', 'hard'].map((level) => arena(level, preset, 400)),
    );
    expect(hard.meanTurns).toBeLessThan(medium.meanTurns);
    expect(medium.meanTurns).toBeLessThan(easy.meanTurns);
  },
);

it('hard scans its way to at most 46 on Stealth', async () => {
  expect((await arena('hard', 'stealth', 400)).mean).toBeLessThan(46);
});

async function duel(sides) {
  const line = `dist/cli/nightfleet.js duel ${sides} --rules arsenal --games 2000 --seed 11 --json`;
  return JSON.parse((await promisify(execFile)(process.execPath, line.split(' '))).stdout);
}

it.each([
  ['hard:eager hard:never', 0.65],
  ['hard:judged hard:eager', 0.6],
  ['medium easy', 0.5],
  ['hard medium', 0.5],
  ['admiral hard', 0.5],
])('in Arsenal, of %s the first wins more than %f', async (sides, share) => {
  const { wins, games } = await duel(sides);
  expect(wins[0] / games).toBeGreaterThan(share);
});

it('in Arsenal every weapon has its use, games are short, and starting is no great gain', async () => {
  const { weapons, meanTurns, starterWins, games } = await duel('hard:judged hard:judged');
  expect(Math.min(...Object.values(weapons).flat())).toBeGreaterThanOrEqual(0.4);
  expect(meanTurns).toBeLessThanOrEqual(31);
  expect(starterWins / games).toBeLessThanOrEqual(0.56);
});

async function voyage(flags) {
  const line = `dist/cli/nightfleet.js voyage ${flags} --runs 300 --seed 11 --json`;
  return JSON.parse((await promisify(execFile)(process.execPath, line.split(' '))).stdout);
}

it.each([
  ['--level easy', 0, 0.02],
  ['--level medium', 0.1, 0.25],
  ['--level hard --choices best', 0.55, 0.75],
])('of voyages sailed with %s, from %f to %f are finished', async (flags, least, most) => {
  const { finished } = await voyage(flags);
  expect(finished).toBeGreaterThanOrEqual(least);
  expect(finished).toBeLessThan(most);
});
