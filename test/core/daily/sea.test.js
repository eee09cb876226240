// A date's sea, and the steps that solve it. `npm run test:full` looks at ten years of them.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseDate, weekdayOf } from '../../../src/core/daily/dates';
import { makeDailySea, puzzleOf } from '../../../src/core/daily/sea';
import { Solver } from '../../../src/core/daily/solver';
import { STEP_NAMES } from '../../../src/core/daily/steps';
import { countFleets, shownOf } from '../../support/all-fleets';
import { datesFrom, pinned } from '../../support/daily';

const year = JSON.parse(readFileSync('test/fixtures/daily-2027.json', 'utf8'));
const seas = datesFrom('2027-01-04', 42).map(makeDailySea);

it('never changes between releases', () => {
  expect(seas.map(pinned)).toEqual(seas.map(({ date }) => year[date]));
});

it('grows from Monday to Sunday, which has the Sea Battle fleet', () => {
  expect(seas.slice(0, 7).map(({ side }) => side)).toEqual([6, 6, 7, 8, 8, 9, 10]);
  expect(seas[6].fleet).toEqual([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
});

it('has one fleet that fits what is shown, and often more without its opening', () => {
  expect(seas.map((sea) => countFleets(shownOf(sea)))).toEqual(seas.map(() => 1));
  expect(seas.filter((sea) => countFleets({ ...shownOf(sea), hits: [], misses: [] }) > 1).length).toBeGreaterThan(20);
});

it('needs harder steps, or more of them, each day than the day before', () => {
  const hardness = seas.map((sea) => {
    const solver = new Solver(puzzleOf(sea), sea.opening, true);
    expect(solver.solve()).toBe(true);
    return 100 * Math.max(1, ...solver.hurdles) + solver.hurdles.reduce((total, tier) => total + tier - 1, 0);
  });
  for (const [day, { date }] of seas.entries())
    if (weekdayOf(date) > 0) expect(hardness[day], date).toBeGreaterThan(hardness[day - 1]);
});

it('has a true next step whatever the player has fired at, and every step has its turn', () => {
  const used = new Set();
  fc.assert(
    fc.property(fc.constantFrom(...seas), fc.array(fc.nat(99), { maxLength: 12 }), (sea, shots) => {
      const fired = shots.map((square) => square % sea.side ** 2);
      // The solver throws if a step is wrong.
      const solver = new Solver(puzzleOf(sea), [...sea.opening, ...fired], true);
      expect(solver.solve()).toBe(true);
      for (const { name } of solver.steps) used.add(name);
    }),
    { seed: 1, numRuns: 1500 },
  );
  expect([...used].sort()).toEqual(STEP_NAMES.toSorted());
});

it('reads a date as people type it, and refuses one that no calendar has', () => {
  expect(['2027-1-5', ' 2027/01/05 ', '2027–01–05', '２０２７.1.5'].map(parseDate)).toEqual(
    Array(4).fill('2027-01-05'),
  );
  expect(['2027-02-29', '2027-13-01', '05-01-2027', 'today', ''].map(parseDate)).toEqual(Array(5).fill(null));
});
