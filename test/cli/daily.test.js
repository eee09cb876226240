import { expect, it } from 'vitest';
import { indexOf } from '../../src/core/rules/coordinates';
import { countFleets } from '../support/all-fleets';
import { nightfleet } from '../support/command';
import { cell } from '../support/table';

it('prints a sea that one fleet fits, and that fleet only when asked', () => {
  const [sea, revealed] = ['', ' --reveal'].map((flag) =>
    JSON.parse(nightfleet(`daily --date 2027-01-07 --json${flag}`).stdout),
  );
  const squares = (wanted) =>
    sea.opening.flatMap(({ square, outcome }) => (outcome === wanted ? indexOf(cell(square), sea) : []));
  expect(Object.keys(sea)).toEqual(['date', 'width', 'height', 'fleet', 'rows', 'columns', 'opening']);
  expect(countFleets({ ...sea, side: sea.width, hits: squares('hit'), misses: squares('miss') })).toBe(1);
  expect(revealed).toEqual({ ...sea, layout: expect.stringMatching(/^([A-H]\d(-[A-H]\d)? ?){8}$/) });
  expect(nightfleet('daily --date 2027/1/7').stdout).toMatch(/^2027-01-07: ships of 4, 3[^S]+$/);
});

it('refuses a date that does not exist', () => {
  expect(nightfleet('daily --date 2027-02-30')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/--date.*2027-02-30/),
  });
});
