// The arena's count of missiles and turns, on seas so small that it can be worked out by hand.
import { expect, it } from 'vitest';
import { sinkFleet } from '../../../src/core/match/arena';
import { createRandom } from '../../../src/core/random';
import { parseLayout } from '../../../src/core/rules/layout-text';
import { PRESETS } from '../../../src/core/rules/presets';
import { rulesFor } from '../../support/table';

const hunt = (level, rules, fleet) => sinkFleet(level, rules, parseLayout(fleet, rules).value, createRandom(1));

it.each([
  ['one', 4],
  ['salvo', 2],
  ['again-on-hit', 1],
])('a full sea of four squares, with shots as "%s", takes %i turns', (shots, turns) => {
  const sunk = hunt('easy', rulesFor(2, 2, [2, 2], { shots }), 'A1-B1 A2-B2');
  expect([sunk.missiles.length, sunk.turns]).toEqual([4, turns]);
});

it('a scan costs a missile and a turn', () => {
  const { missiles, turns } = hunt('hard', PRESETS.stealth, 'A1-A5 C3-F3 H2-J2 B8-D8 J10-J10');
  expect(missiles.some(({ isScan }) => isScan)).toBe(true);
  expect(turns).toBe(missiles.length);
});
