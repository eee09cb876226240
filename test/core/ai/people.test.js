import { expect, it } from 'vitest';
import { believe } from '../../../src/core/ai/beliefs';
import { spread } from '../../../src/core/ai/berths';
import { strangersHabits } from '../../../src/core/ai/habits';
import { chooseMove, deployFleet } from '../../../src/core/ai/levels';
import { PEOPLES_SQUARES, peoplesStyle } from '../../../src/core/ai/people';
import { surveyUntouched } from '../../../src/core/ai/survey';
import { range, sum } from '../../../src/core/lists';
import { sinkFleet } from '../../../src/core/match/arena';
import { createRandom } from '../../../src/core/random';
import { PRESETS } from '../../../src/core/rules/presets';
import { anyGame, holds } from '../../support/arbitraries';
import { rulesFor, Table } from '../../support/table';

const { classic } = PRESETS;
const ROUND_THE_RIM = 'A1-A5 C1-F1 J2-J4 B10-D10 J9-J10';

function chancesOf(kinds, { sea }) {
  const chances = new Float64Array(sea.width * sea.height);
  for (const { unfound, length } of kinds) spread(unfound, length, 1, sea, chances);
  return [...chances];
}
const peoplesChances = (rules) => chancesOf(surveyUntouched(rules, peoplesStyle(rules)).kinds, rules);

it('expects each Classic square to be used about as often as people use it', () => {
  const wanted = PEOPLES_SQUARES.flat();
  const gaps = peoplesChances(classic).map((chance, square) => Math.abs(100 * chance - wanted[square]));
  expect(sum(gaps) / gaps.length).toBeLessThan(0.5);
});

it.each([
  [8, 8],
  [24, 12],
  [40, 40],
])('expects more on the rim than in the middle of a sea of %i by %i', (width, height) => {
  const chances = peoplesChances(rulesFor(width, height, [5, 4, 3, 3, 2], { islands: 'C3' }));
  expect(chances[width / 2]).toBeGreaterThan(1.1 * chances[(height / 2) * width + width / 2]);
  expect(chances[2 * width + 2]).toBe(0);
});

it('comes to expect a dealt fleet as it finds ships in the middle, and a placed one as it finds them on the rim', () => {
  const rimAfter = (fleet, shots, habits) => {
    const { sea } = new Table(classic, [fleet, fleet]).barrage(...shots.split(' ')).view().captains[1];
    return chancesOf(believe(sea, classic, habits).kinds, classic)[9];
  };
  /** From 0, where it expects of a corner what it would of a dealt fleet, to 1 for a placed one. */
  const leaning = (fleet, shots) => {
    const stranger = strangersHabits(classic);
    const [dealt, placed] = stranger.styles.map((only) => rimAfter(fleet, shots, { ...stranger, styles: [only] }));
    return (rimAfter(fleet, shots, stranger) - dealt) / (placed - dealt);
  };
  expect(leaning(ROUND_THE_RIM, 'A1 A2 A3 A4 A5 C1 D1 E1 F1')).toBeGreaterThan(0.7);
  expect(leaning('E3-E7 F4-F7 J2-J4 B10-D10 J9-J10', 'E3 E4 E5 E6 E7 F4 F5 F6 F7')).toBeLessThan(0.35);
});

it.each([2, 3])(
  'aims at a person as at a stranger, and at a computer as at a dealt fleet, among %i captains',
  (count) => {
    const openings = (level, habits) => {
      const seats = range(count).map((seat) => ({ name: `Captain ${seat}`, level: seat ? level : 'admiral' }));
      const view = new Table(classic, Array(count).fill(ROUND_THE_RIM), { seats }).view(0);
      return range(5).map((seed) => chooseMove('admiral', view, 0, createRandom(seed), habits).cells);
    };
    const none = { ...strangersHabits(classic), styles: [] };
    expect(openings(null)).toEqual(openings(null, strangersHabits(classic)));
    expect(openings('hard')).toEqual(openings(null, none));
    expect(openings(null)).not.toEqual(openings('hard'));
  },
);

it('sinks a stranger’s fleet by legal moves under any rules', () =>
  holds(
    anyGame,
    ({ rules, seed }) => {
      const random = createRandom(seed);
      const layout = deployFleet('easy', rules, random);
      const { missiles } = sinkFleet('admiral', rules, layout, random, undefined, strangersHabits(rules));
      const warships = rules.fleet.filter((ship) => !ship.civilian);
      expect(missiles.length).toBeGreaterThanOrEqual(sum(warships.map((ship) => ship.length)));
      expect(peoplesChances(rules).every(Number.isFinite)).toBe(true);
    },
    10,
  ));
