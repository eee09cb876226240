import { describe, expect, it } from 'vitest';
import { squareShares } from '../../../scripts/bench/players';
import { berthsWithin, spread } from '../../../src/core/ai/berths';
import { claims } from '../../../src/core/ai/claims';
import { learnHabits, noticedHabits } from '../../../src/core/ai/habits';
import { chooseMove, deployFleet } from '../../../src/core/ai/levels';
import { range } from '../../../src/core/lists';
import { sinkFleet } from '../../../src/core/match/arena';
import { createRandom } from '../../../src/core/random';
import { makeCoord } from '../../../src/core/rules/coordinates';
import { checkLayout } from '../../../src/core/rules/layout';
import { PRESETS } from '../../../src/core/rules/presets';
import { anyGame, holds } from '../../support/arbitraries';
import { rulesFor, Table } from '../../support/table';

const { classic } = PRESETS;
const choices = (table) =>
  new Set(range(30).map((seed) => makeCoord(chooseMove('admiral', table.view(0), 0, createRandom(seed)).cells[0])));

describe('aiming', () => {
  it('varies its opening', () => {
    expect(choices(new Table(classic, Array(2).fill('A1-A5 C3-F3 H2-J2 B8-D8 J9-J10'))).size).toBeGreaterThan(3);
  });

  it('does not count a berth that would leave another ship no room', () => {
    // The ship of four fits only along the top, so the ship of two lies below it, and B2 is sure to be under it.
    const table = new Table(rulesFor(4, 2, [4, 2], { islands: 'D2' }), Array(2).fill('A1-D1 A2-B2'));
    expect([...choices(table.barrage('A1', 'B1', 'C1'))].filter((name) => !['B2', 'D1'].includes(name))).toEqual([]);
  });

  it('lets every other square claim the berths of a ship of two', () => {
    const sea = { width: 5, height: 1 };
    const unfound = berthsWithin(new Uint8Array(5).fill(1), 2, sea);
    const standings = new Float64Array(5);
    spread(unfound, 2, 1, sea, standings);
    const claimed = claims([{ length: 2, unfound, worth: 1 }], standings, 6, sea);
    expect([...claimed].map(Math.round)).toEqual([0, 2, 0, 2, 0]);
  });

  it('plays legally with habits under any rules, and the same way for a seed', () =>
    holds(
      anyGame,
      ({ rules, seed }) => {
        const random = createRandom(seed);
        const history = range(3).map(() => ({ rules, layout: deployFleet('admiral', rules, random) }));
        const habits = learnHabits(history, rules);
        const layout = seed % 2 ? history[0].layout : deployFleet('easy', rules, random);
        const hunt = () => sinkFleet('admiral', rules, layout, createRandom(seed), undefined, habits);
        expect(checkLayout(rules, history[0].layout).ok).toBe(true);
        expect(hunt()).toEqual(hunt());
        if (!rules.shipsMayTouch) expect(noticedHabits(history, rules)).not.toContain('never-touch');
      },
      12,
    ));
});

describe('hiding', () => {
  it('has no favourite squares or layouts', () => {
    const random = createRandom(1);
    const layouts = range(4000).map(() => deployFleet('admiral', classic, random));
    const shares = squareShares(layouts);
    expect(Math.min(...shares)).toBeGreaterThan(0.145);
    expect(Math.max(...shares)).toBeLessThan(0.195);
    expect(new Set(layouts.map((layout) => JSON.stringify(layout))).size).toBe(layouts.length);
  });

  it.each([
    ['a full sea', rulesFor(4, 4, [4, 4, 4, 4])],
    [
      'a huge one',
      rulesFor(
        100,
        100,
        range(50).map((ship) => 1 + (ship % 9)),
      ),
    ],
  ])('still places a legal fleet on %s', (_, rules) => {
    expect(checkLayout(rules, deployFleet('admiral', rules, createRandom(1))).ok).toBe(true);
  });
});
