import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { makeDailySea, puzzleOf } from '../../src/core/daily/sea';
import { Solver } from '../../src/core/daily/solver';
import { countFleets, shownOf } from '../support/all-fleets';
import { datesFrom, pinned } from '../support/daily';

const seas = datesFrom('2027-01-01', 3653).map(makeDailySea);

it('the seas of 2027 are as they were released', () => {
  expect(Object.fromEntries(seas.slice(0, 365).map((sea) => [sea.date, pinned(sea)]))).toEqual(
    JSON.parse(readFileSync('test/fixtures/daily-2027.json', 'utf8')),
  );
});

it('for ten years, exactly one fleet fits each sea, the steps find it, and no sea comes twice', () => {
  const isSound = (sea) => countFleets(shownOf(sea)) === 1 && new Solver(puzzleOf(sea), sea.opening, true).solve();
  expect(seas.filter((sea) => !isSound(sea)).map(({ date }) => date)).toEqual([]);
  expect(new Set(seas.map(pinned)).size).toBe(seas.length);
});
