// What the levels and the coach make of the sonar's counts.
import { expect, it } from 'vitest';
import { shipChances } from '../../../src/core/ai/chances';
import { deployFleet } from '../../../src/core/ai/levels';
import { dailyRecord, dailyRules, QUARRY } from '../../../src/core/daily/record';
import { makeDailySea } from '../../../src/core/daily/sea';
import { range, sum } from '../../../src/core/lists';
import { sinkFleet } from '../../../src/core/match/arena';
import { replayView } from '../../../src/core/match/replay';
import { createRandom } from '../../../src/core/random';
import { PRESETS } from '../../../src/core/rules/presets';
import { shipSquaresOf } from '../../support/all-fleets';
import { rulesFor, Table } from '../../support/table';

it('a view has the counts only under the rule', () => {
  const countsIn = (sonar) => new Table(rulesFor(4, 3, [3, 1], { sonar }), ['A1-C1 D3', 'B1-B3 D1']).view(0);
  expect([true, false].map((sonar) => countsIn(sonar).captains[1].sea.counts)).toEqual([
    { rows: [2, 1, 1], columns: [0, 3, 0, 1] },
    undefined,
  ]);
});

it('every level needs fewer shots with sonar, and each fewer than the one below', () => {
  const shots = (level, sonar) =>
    sum(
      range(20).map((seed) => {
        const rules = { ...PRESETS.classic, sonar };
        return sinkFleet(level, rules, deployFleet('easy', rules, createRandom(seed)), createRandom(seed, level)).turns;
      }),
    );
  const levels = ['easy', 'medium', 'hard', 'admiral'];
  const helped = levels.map((level) => shots(level, true));
  expect(helped).toEqual(helped.toSorted((a, b) => b - a));
  for (const [place, level] of levels.slice(0, -1).entries())
    expect(helped[place], level).toBeLessThan(0.85 * shots(level, false));
});

it('the coach is certain of the one fleet that fits the counts', () => {
  const daily = makeDailySea('2027-01-06');
  const { sea } = replayView(dailyRecord(daily), 'public').value.captains[QUARRY];
  const ships = shipSquaresOf(daily);
  expect([...shipChances(sea, dailyRules(daily))]).toEqual(
    sea.marks.map((mark, square) => Number(mark === 'unknown' && ships.includes(square))),
  );
});
