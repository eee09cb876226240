// The Admiral against its limits: aim, cost beside Hard, people, habits, hiding, and the calibration of the coach's chances.
import { mean, standardError } from '../../src/cli/statistics';
import { strangersHabits } from '../../src/core/ai/habits';
import { deployFleet } from '../../src/core/ai/levels';
import { PEOPLES_SQUARES } from '../../src/core/ai/people';
import { range, sum } from '../../src/core/lists';
import { habitsBefore, sinkFleet } from '../../src/core/match/arena';
import { createRandom } from '../../src/core/random';
import { PRESETS } from '../../src/core/rules/presets';
import { reliability } from './calibration';
import {
  fittedToPeople,
  habitsFromStudy,
  habitsIfTold,
  layoutWith,
  PLAYERS,
  SHIP_HABITS,
  squareShares,
} from './players';

const { classic } = PRESETS;
const SEED = process.env.SEED ?? 'bench';
/** Multiplies every number of games. */
const SCALE = Number(process.env.SCALE ?? 1);
const times = (games) => range(Math.ceil(games * SCALE));

const LESSONS = 15;
const GAMES_PER_PLAYER = 5;
const HABIT_LIMITS = { 'never touch': 40, 'touch the edge': 34, 'along the edge': 25, 'same layout': 18 };
/** Where knowing a habit saves fewer shots than this, a share of them is too noisy to judge. */
const LEAST_WORTH = 2;
const STUDIED = 2000;
const GAMES_PER_STUDENT = 100;
/** A band of chances with fewer squares than this is too noisy to judge. */
const LEAST_SQUARES = 2000;

const shots = (level, layout, random, habits, observe) =>
  sinkFleet(level, classic, layout, random, observe, habits).missiles.length;

function row(name, figure, { least, most, error = 0, note }) {
  const holds = figure + 2 * error >= (least ?? -Infinity) && figure - 2 * error <= (most ?? Infinity);
  const limit = least === undefined ? `≤ ${most}` : `≥ ${least}`;
  const judged = (least ?? most) === undefined ? {} : { limit, holds };
  return [
    name,
    { figure: +figure.toFixed(2), ...(error && { '±': +error.toFixed(2) }), ...judged, ...(note && { note }) },
  ];
}

/** A mean passes unless it is more than two standard errors past its limit. */
const meanRow = (name, samples, limits) => row(name, mean(samples), { ...limits, error: standardError(samples) });

/** The two levels take turns, so that a busy moment of the machine costs them alike. */
function aim(random) {
  const ms = { hard: 0, admiral: 0 };
  const timed = (level) => (decide) => {
    const start = performance.now();
    const move = decide();
    ms[level] += performance.now() - start;
    return move;
  };
  const games = times(4000).map(() => {
    const layout = deployFleet('easy', classic, random);
    return ['hard', 'admiral'].map((level) => shots(level, layout, random, undefined, timed(level)));
  });
  const [hard, admiral] = [0, 1].map((level) => games.map((game) => game[level]));
  const [hardMs, admiralMs] = [ms.hard / sum(hard), ms.admiral / sum(admiral)];
  const note = `${admiralMs.toFixed(3)} ms against ${hardMs.toFixed(3)} ms`;
  return [
    meanRow('Aim', admiral, { most: 44.3 }),
    row('Cost of a move, in Hard’s', admiralMs / hardMs, { most: 50, note }),
  ];
}

/** First meetings, as in `nightfleet arena --people`. */
function people(random) {
  const fitted = times(10_000).map(fittedToPeople(random));
  const dealt = times(10_000).map(() => deployFleet('easy', classic, random));
  const met = (layouts) => layouts.map((layout) => shots('admiral', layout, random, strangersHabits(classic)));
  const wanted = PEOPLES_SQUARES.flat();
  const gaps = squareShares(fitted).map((share, square) => Math.abs(100 * share - wanted[square]));
  const note = `Hard needs ${mean(fitted.map((layout) => shots('hard', layout, random))).toFixed(2)}`;
  return [
    row('Fitted fleets: mean gap to the table, in points', mean(gaps), {}),
    meanRow('A stranger: fitted fleets', met(fitted), { most: 44.5, note }),
    meanRow('A stranger: uniform fleets', met(dealt), { most: 44.4 }),
  ];
}

/** Each player is met afresh, and the games after the lessons are counted. */
function habits(random) {
  return Object.entries(PLAYERS).map(([name, player]) => {
    const games = times(name === 'none' ? 600 : 80).flatMap(() => {
      const layouts = range(LESSONS + GAMES_PER_PLAYER).map(player(random));
      return layouts.slice(LESSONS).map((layout, game) => {
        const seed = random();
        const learnt = shots('admiral', layout, createRandom(seed), habitsBefore(LESSONS + game, layouts, classic));
        return { learnt, other: shots(name === 'none' ? 'admiral' : 'hard', layout, createRandom(seed)) };
      });
    });
    if (name === 'none')
      return meanRow(
        'Habit: none, cost of learning',
        games.map(({ learnt, other }) => learnt - other),
        { most: 0.4 },
      );
    const note = `Hard needs ${mean(games.map(({ other }) => other)).toFixed(1)}`;
    return meanRow(
      `Habit: ${name}`,
      games.map(({ learnt }) => learnt),
      { most: HABIT_LIMITS[name], note },
    );
  });
}

/** The figure is the shots that learning saves, as a share of those saved by being told the habit. */
function ships(random) {
  return Object.entries(SHIP_HABITS).map(([name, habitOf]) => {
    const games = times(80).flatMap(() => {
      const habit = habitOf(random);
      const layouts = range(LESSONS + GAMES_PER_PLAYER).map(() => layoutWith(habit, random));
      return layouts.slice(LESSONS).map((layout, game) => {
        const seed = random();
        const knowledge = [undefined, habitsBefore(LESSONS + game, layouts, classic), habitsIfTold(habit)];
        return knowledge.map((known) => shots('admiral', layout, createRandom(seed), known));
      });
    });
    const [blind, learnt, told] = [0, 1, 2].map((way) => mean(games.map((game) => game[way])));
    const note = `${blind.toFixed(1)} unaware, ${learnt.toFixed(1)} learnt, ${told.toFixed(1)} told`;
    if (blind - told < LEAST_WORTH)
      return meanRow(
        `One ship: ${name}, shots saved`,
        games.map((game) => game[0] - game[1]),
        { note },
      );
    const share = (blind - learnt) / (blind - told);
    const error = standardError(games.map((game) => game[0] - game[1] - share * (game[0] - game[2]))) / (blind - told);
    return row(`One ship: ${name}`, share, { least: 0.5, error, note });
  });
}

function hiding(random) {
  const deploy = () => deployFleet('admiral', classic, random);
  // What a student gains depends on the fleets that it happened to study, so there are many students.
  const students = times(30).map(() => {
    const studied = habitsFromStudy(range(STUDIED).map(deploy));
    return mean(range(GAMES_PER_STUDENT).map(() => shots('admiral', deploy(), random, studied)));
  });
  const shares = squareShares(range(20_000).map(deploy));
  const [rarest, commonest] = [Math.min(...shares), Math.max(...shares)];
  const note = `${rarest.toFixed(3)} to ${commonest.toFixed(3)}`;
  return [
    meanRow(
      'Hiding from Hard',
      times(6000).map(() => shots('hard', deploy(), random)),
      { least: 45.5 },
    ),
    meanRow('Hiding from a student', students, { least: 44.5 }),
    row('Commonest square over rarest', commonest / rarest, { most: 1.25, note }),
  ];
}

/** The figure is the widest gap in any band, in points, between the chance shown and the share that held a ship. */
function calibration(random) {
  return ['classic', 'stealth', 'sea-battle'].flatMap((preset) =>
    ['easy', 'medium', 'hard'].map((level) => {
      const { bands, ms } = reliability(PRESETS[preset], level, times(1000).length, 8, random);
      const judged = bands.filter(({ squares }) => squares >= LEAST_SQUARES);
      const widest = Math.max(...judged.map(({ shown, held }) => Math.abs(shown - held)));
      const table = judged.map(({ shown, held }) => `${Math.round(shown * 100)}→${Math.round(held * 100)}`).join(' ');
      return row(`Chances: ${preset}, ${level}`, widest * 100, { most: 4, note: `${table}; ${ms.toFixed(2)} ms` });
    }),
  );
}

const SECTIONS = { aim, people, habits, ships, hiding, calibration };

/** ONLY=habits,hiding runs some sections; SEED and SCALE change the games and their number. */
export function measureAdmiral() {
  const asked = Object.keys(SECTIONS).filter((name) => process.env.ONLY?.split(',').includes(name) ?? true);
  return asked.flatMap((name) => SECTIONS[name](createRandom(SEED, name)));
}
