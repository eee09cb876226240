import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/core/random';
import { fitFleet } from '../../../src/core/rules/fleet-fit';
import { checkLayout, covers, findFaults } from '../../../src/core/rules/layout';
import { PRESETS } from '../../../src/core/rules/presets';
import { randomLayout } from '../../../src/core/rules/random-layout';
import { anyRules, holds } from '../../support/arbitraries';
import { cell, rulesFor } from '../../support/table';

describe('whether a fleet fits', () => {
  it.each([
    ['a ship of 5 on 4×4', rulesFor(4, 4, [5]), 'ship-too-long'],
    ['a ship that islands leave no room for', rulesFor(3, 3, [3], { islands: 'A1 B2 C3' }), 'ship-too-long'],
    ['five ships of 4 on 4×4', rulesFor(4, 4, [4, 4, 4, 4, 4]), 'too-little-water'],
    ['three ships of 4 kept apart on 4×4', rulesFor(4, 4, [4, 4, 4], { shipsMayTouch: false }), 'no-room-apart'],
    [
      'dominoes on a sea that lacks opposite corners',
      rulesFor(4, 4, Array(7).fill(2), { islands: 'A1 D4' }),
      'no-arrangement',
    ],
    ['25 ships of 4 on 10×10, which no bounded search settles', rulesFor(10, 10, Array(25).fill(4)), 'too-tight'],
  ])('refuses %s', (_, rules, code) => {
    expect(fitFleet(rules).code).toBe(code);
    expect(randomLayout(rules, createRandom(1)).code).toBe(code);
  });

  it.each([
    ['four ships of 4 on 4×4', rulesFor(4, 4, [4, 4, 4, 4])],
    ['50 ships of 2 on 10×10', rulesFor(10, 10, Array(50).fill(2))],
    ['50 ships of 100 kept apart on 100×100', rulesFor(100, 100, Array(50).fill(100), { shipsMayTouch: false })],
  ])('places %s', (_, rules) => {
    expect(checkLayout(rules, fitFleet(rules).value).ok).toBe(true);
    expect(checkLayout(rules, randomLayout(rules, createRandom(1)).value).ok).toBe(true);
  });

  it('gives any rule set a legal layout or a reason', () => {
    holds(fc.tuple(anyRules, fc.nat()), ([rules, seed]) => {
      const dealt = randomLayout(rules, createRandom(seed));
      if (dealt.ok) expect(checkLayout(rules, dealt.value).ok).toBe(true);
      else expect([fitFleet(rules).ok, dealt.message]).toEqual([false, expect.stringMatching(/^The fleet/)]);
    });
  });
});

it('deals Classic layouts uniformly: a corner holds a ship 8.0% of the time and a centre square 21.4%', () => {
  const { classic } = PRESETS;
  const random = createRandom(5);
  const layouts = Array.from({ length: 30_000 }, () => randomLayout(classic, random).value);
  const share = (squares) =>
    squares
      .map(cell)
      .flatMap((square) =>
        layouts.filter((layout) => layout.some((berth, ship) => covers(berth, classic.fleet[ship].length, square))),
      ).length /
    (squares.length * layouts.length);
  expect(Math.abs(share(['A1', 'J1', 'A10', 'J10']) - 0.08)).toBeLessThan(0.002);
  expect(Math.abs(share(['E5', 'F5', 'E6', 'F6']) - 0.2136)).toBeLessThan(0.004);
});

it('a ship on the sea is aground just when it covers an island', () => {
  const berth = fc.record({ x: fc.nat(5), y: fc.nat(5), vertical: fc.boolean() });
  const cases = anyRules.chain((rules) => fc.tuple(fc.constant(rules), fc.tuple(...rules.fleet.map(() => berth))));
  holds(
    cases,
    ([rules, layout]) => {
      const faults = findFaults(rules, layout);
      rules.fleet.forEach(({ length }, ship) => {
        const has = (code) => faults.some(({ ships, refusal }) => ships[0] === ship && refusal.code === code);
        const coversIsland = rules.sea.islands.some((island) => covers(layout[ship], length, island));
        expect(has('aground')).toBe(coversIsland && !has('over-the-edge'));
      });
    },
    1000,
  );
});
