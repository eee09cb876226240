import { expect, it } from 'vitest';
import { replayView } from '../../src/core/match/replay';
import { forcesOf } from '../../src/core/rules/forces';
import { PRESETS } from '../../src/core/rules/presets';
import { newRecord } from '../../src/game/match/new-game';

it("a new record keeps a seat's own forces, and nothing that a header lacks", () => {
  const forces = forcesOf(PRESETS.skirmish);
  const captains = [
    { name: 'Ann', level: null, forces },
    { name: 'Bo', level: null, missiles: 9 },
  ];
  const record = newRecord({ platform: { randomHex: () => 'ab' } }, { rules: PRESETS.classic, captains }, 'seed', true);
  expect(record.header.seats).toEqual([captains[0], { name: 'Bo', level: null }]);
  expect(replayView(record, 'public').value.captains.map((captain) => captain.forces.sea.width)).toEqual([4, 10]);
});
