import { describe, expect, it } from 'vitest';
import { chooseMove, deployFleet } from '../../../src/core/ai/levels';
import { range } from '../../../src/core/lists';
import { createRandom } from '../../../src/core/random';
import { allCells, makeCoord } from '../../../src/core/rules/coordinates';
import { checkLayout, covers } from '../../../src/core/rules/layout';
import { PRESETS } from '../../../src/core/rules/presets';
import { shipClass } from '../../../src/core/rules/naming';
import { rulesFor, Table } from '../../support/table';

const { classic } = PRESETS;

/** Every square that a level would fire at next, over many seeds. */
function choices(level, table) {
  const moves = range(80).map((seed) => chooseMove(level, table.view(0), 0, createRandom(seed)));
  return [...new Set(moves.flatMap((move) => move.cells ?? []).map(makeCoord))].sort();
}

describe('aiming', () => {
  const sideBySide = (changes) => new Table(rulesFor(6, 6, [3, 3], changes), ['B2-D2 B3-D3', 'B2-D2 B3-D3']);

  it('medium fires round a lone hit, then along the line', () => {
    expect(choices('medium', sideBySide().barrage('C2'))).toEqual(['B2', 'C1', 'C3', 'D2']);
    expect(choices('medium', sideBySide().barrage('C2', 'D2'))).toEqual(['B2', 'E2']);
  });

  it.each(['medium', 'hard', 'admiral'])(
    '%s goes back to the other ship’s hit after one of two side by side sinks',
    (level) => {
      const next = choices(level, sideBySide().barrage('C3', 'B2', 'C2', 'D2'));
      expect(['B3', 'C4', 'D3']).toEqual(expect.arrayContaining(next));
    },
  );

  it.each(['medium', 'hard'])('%s does not take named hits on two ships for a line', (level) => {
    const table = sideBySide({ hitsNameShip: true }).barrage('C2', 'C3', 'C5');
    expect(choices(level, table)).toEqual(expect.arrayContaining(['D2']));
  });

  it.each(['easy', 'medium', 'hard', 'admiral'])(
    '%s never fires at an island or in the ring round a wreck',
    (level) => {
      const rules = rulesFor(4, 3, [1, 1], { shipsMayTouch: false, islands: 'D2' });
      expect(choices(level, new Table(rules, ['B2 D1', 'B2 D1']).barrage('B2'))).toEqual(['D1', 'D3']);
    },
  );

  it('hard opens in the centre, and passes over gaps too small for any ship afloat', () => {
    expect(choices('hard', new Table(classic, Array(2).fill('A1-A5 C3-F3 H2-J2 B8-D8 J9-J10')))).toEqual([
      'E5',
      'E6',
      'F5',
      'F6',
    ]);
    expect(choices('hard', new Table(rulesFor(4, 2, [3]), ['A2-C2', 'A2-C2']).barrage('C1'))).toEqual(['B2', 'C2']);
  });

  it('hard knows that a scan’s no rules out plain ships, but not stealth ones', () => {
    const afterScan = (stealth) => {
      const table = new Table(rulesFor(3, 2, [shipClass('Boat', 1, { stealth })], { scan: true, islands: 'B2' }), [
        'A2',
        'A2',
      ]);
      table.scan('B1');
      table.fire('C1', 1);
      return choices('hard', table);
    };
    expect(afterScan(false)).toEqual(['A2', 'C2']);
    expect(afterScan(true)).toHaveLength(5);
  });
});

describe('placing', () => {
  const layouts = (level, count, rules = classic) =>
    range(count).map((seed) => deployFleet(level, rules, createRandom(seed)));
  const isApart = (layout) => checkLayout({ ...classic, shipsMayTouch: false }, layout).ok;

  it('medium and hard keep ships apart, corners included; easy does not bother', () => {
    expect([...layouts('medium', 200), ...layouts('hard', 200)].every(isApart)).toBe(true);
    expect(layouts('easy', 200).filter(isApart).length).toBeLessThan(100);
  });

  it('hard has no favourite spots', () => {
    const fleets = layouts('hard', 2000);
    const shares = allCells(classic.sea).map(
      (square) =>
        fleets.filter((layout) => layout.some((berth, ship) => covers(berth, classic.fleet[ship].length, square)))
          .length / fleets.length,
    );
    expect(Math.min(...shares)).toBeGreaterThan(0.09);
    expect(Math.max(...shares)).toBeLessThan(0.26);
    expect(new Set(fleets.map((layout) => JSON.stringify(layout))).size).toBe(fleets.length);
  });

  it('hard still places a legal fleet on a sea with no room to keep ships apart', () => {
    const crowded = rulesFor(4, 4, [4, 4, 3, 3]);
    expect(layouts('hard', 5, crowded).every((layout) => checkLayout(crowded, layout).ok)).toBe(true);
  });
});
