import { describe, expect, it } from 'vitest';
import { layoutWith, PLAYERS, SHIP_HABITS } from '../../../scripts/bench/players';
import { believe } from '../../../src/core/ai/beliefs';
import { hullAt, totalOf } from '../../../src/core/ai/berths';
import { learnHabits, noticedHabits } from '../../../src/core/ai/habits';
import { deployFleet } from '../../../src/core/ai/levels';
import { range, sum } from '../../../src/core/lists';
import { sinkFleet } from '../../../src/core/match/arena';
import { createRandom } from '../../../src/core/random';
import { parseLayout } from '../../../src/core/rules/layout-text';
import { PRESETS } from '../../../src/core/rules/presets';
import { Table } from '../../support/table';

const { classic } = PRESETS;
const playerWho = (habit, seed = 1) => PLAYERS[habit](createRandom(seed, habit));
const historyOf = (player, games, rules = classic) => range(games).map((game) => ({ rules, layout: player(game) }));
const hunt = (layout, habits, rules = classic) =>
  sinkFleet('admiral', rules, layout, createRandom(2), undefined, habits);
const meanShots = (player, habits, games = 6) =>
  sum(range(games).map(() => hunt(player(), habits).missiles.length)) / games;

describe('learning', () => {
  it.each([
    ['along the edge', 28],
    ['touch the edge', 37],
    ['left half', 34],
    ['mirror images', 20],
    ['same layout', 17],
  ])('beats a player whose habit is "%s" in at most %i shots', (habit, most) => {
    const player = playerWho(habit);
    const habits = structuredClone(learnHabits(historyOf(player, 10), classic));
    expect(meanShots(player, habits)).toBeLessThanOrEqual(most);
  });

  it('puts its trust in no habit for a random player, and again soon after a habit is dropped', () => {
    const trustInNone = (history) => learnHabits(history, classic).styles[0].trust;
    const [random, edge] = [historyOf(playerWho('none'), 15), historyOf(playerWho('along the edge'), 15)];
    expect(trustInNone(random)).toBeGreaterThan(0.6);
    expect(trustInNone([...random, ...edge])).toBeLessThan(0.1);
    expect(trustInNone([...edge, ...random.slice(-4)])).toBeGreaterThan(0.4);
  });

  it.each(Object.keys(SHIP_HABITS))('expects the %s, though the other ships go anywhere', (name) => {
    const random = createRandom(5, name);
    const habit = SHIP_HABITS[name](random);
    const history = historyOf(() => layoutWith(habit, random), 15);
    const { sea } = new Table(classic, Array(2).fill('A1-A5 C3-F3 H2-J2 B8-D8 J9-J10')).view().captains[1];
    const { kinds } = believe(sea, classic, learnHabits(history, classic));
    const { length, unfound } = kinds.find((kind) => kind.length === classic.fleet[habit.ship].length);
    const keeping = unfound.filter((_, berth) => habit.keepsTo(hullAt(berth, length, classic.sea), classic.sea));
    expect(totalOf(keeping)).toBeGreaterThan(0.5);
  });

  it('gives up a habit within a game that contradicts it', () => {
    const habits = learnHabits(historyOf(playerWho('same layout'), 15), classic);
    expect(meanShots(playerWho('none'), habits)).toBeLessThan(52);
  });

  it('carries a general habit over to other rules, but ignores habits that were learnt for other rules', () => {
    const rules = { ...classic, sea: { width: 12, height: 12, islands: [] } };
    const layout = parseLayout('A2-A6 C1-F1 L3-L5 D12-F12 L9-L10', rules).value;
    const history = historyOf(playerWho('along the edge'), 5);
    expect(hunt(layout, learnHabits(history, rules), rules).missiles.length).toBeLessThan(40);
    expect(hunt(layout, learnHabits(history, classic), rules)).toEqual(hunt(layout, undefined, rules));
  });

  it.each(Object.keys(PRESETS))('sinks a reused layout with hardly a miss on %s', (id) => {
    const rules = PRESETS[id];
    const layout = deployFleet('easy', rules, createRandom(3));
    const { missiles } = hunt(
      layout,
      learnHabits(
        historyOf(() => layout, 4, rules),
        rules,
      ),
      rules,
    );
    expect(missiles.length).toBeLessThanOrEqual(sum(rules.fleet.map((ship) => ship.length)) + 3);
  });
});

describe('noticing', () => {
  it.each([
    ['same layout', 'same-layout'],
    ['along the edge', 'along-edge'],
    ['touch the edge', 'touches-edge'],
    ['never touch', 'never-touch'],
    ['across and apart', 'mostly-across'],
  ])('tells a player whose habit is "%s"', (habit, observation) => {
    expect(noticedHabits(historyOf(playerWho(habit), 8), classic)).toContain(observation);
    expect(noticedHabits(historyOf(playerWho(habit), 1), classic)).toEqual([]);
  });

  it('drops a claim that the latest fleet makes untrue', () => {
    const inland = { rules: classic, layout: parseLayout('B2-B6 C3-F3 G2-I2 B8-D8 H8-H9', classic).value };
    expect(noticedHabits([...historyOf(playerWho('along the edge'), 8), inland], classic)).not.toContain('along-edge');
  });

  it.each(['classic', 'sea-battle', 'skirmish', 'ladder-1'])('rarely tells a random player anything on %s', (id) => {
    const [rules, random] = [PRESETS[id], createRandom(4)];
    const history = historyOf(() => deployFleet('easy', rules, random), 70, rules);
    const told = range(60).flatMap((game) => noticedHabits(history.slice(game, game + 10), rules));
    expect(told.length).toBeLessThan(5);
  });
});
