// Weapons in map files, in record files and in typed orders.
import { describe, expect, it } from 'vitest';
import { readJsonFile } from '../../../src/core/files/json-file';
import { parseShape } from '../../../src/core/formats/format';
import { makeRecordFile, readRecord } from '../../../src/core/match/record-file';
import { unwrap } from '../../../src/core/result';
import { makeCoord } from '../../../src/core/rules/coordinates';
import { makeMapFile, readMap } from '../../../src/core/rules/map-file';
import { presetIdOf, PRESET_IDS, PRESETS } from '../../../src/core/rules/presets';
import { RuleSetSchema } from '../../../src/core/rules/schemas';
import { parseWeaponOrder } from '../../../src/core/rules/weapon-text';
import { anyQuickGame, holds, playGame } from '../../support/arbitraries';

const CROSS = { name: 'Cross', pattern: ['x.x', '.x.', 'x.x'], effect: 'strike', cost: 3 };
const read = (source, reader = readMap) => readJsonFile(Buffer.from(source), reader);
const mapWith = (weapon) =>
  `{ "name": "Test", "sea": ["....", "...."],\n"fleet": [{ "length": 2, "weapon":\n${JSON.stringify(weapon, null, 1)} }] }`;

describe('a map file', () => {
  it.each([
    ['Air Strike', 'air-strike'],
    ['DEPTH_CHARGES', 'depth-charges'],
    [CROSS, CROSS],
    [{ Name: ' Cross', Pattern: ['X . X', '.х.', '×.x'], Effect: 'STRIKE', cost: '3' }, CROSS],
    [null, undefined],
    ['none', undefined],
    [false, undefined],
  ])('reads the weapon %j, and writes it back', (given, weapon) => {
    const rules = unwrap(read(mapWith(given)));
    expect(rules.fleet[0].weapon).toEqual(weapon);
    expect(unwrap(read(makeMapFile(rules)))).toEqual(rules);
    expect(unwrap(parseShape(RuleSetSchema, rules))).toEqual(rules);
  });

  it.each([
    ['laser', 'Line 3, column 1: "weapon" must be air-strike, barrage, flare, torpedo or depth-charges.'],
    [{ ...CROSS, pattern: [] }, 'Line 5, column 13: The pattern has 0 rows; it needs 1 to 7.'],
    [{ ...CROSS, pattern: Array(8).fill('x') }, 'Line 5, column 13: The pattern has 8 rows; it needs 1 to 7.'],
    [{ ...CROSS, pattern: ['xxxxxxxx'] }, 'Line 6, column 3: Row 1 of the pattern has 8 squares; it needs 1 to 7.'],
    [{ ...CROSS, pattern: ['x.x', 'x'] }, 'Line 7, column 3: Row 2 of the pattern has 1 square, but row 1 has 3.'],
    [{ ...CROSS, pattern: ['x', 'o'] }, 'Line 7, column 3: Row 2 of the pattern has "o".'],
    [{ ...CROSS, pattern: ['..'] }, 'Line 5, column 13: The pattern covers nothing'],
    [{ ...CROSS, effect: 'heal' }, 'Line 10, column 12: "effect" must be strike or light.'],
    [{ ...CROSS, cost: 7 }, 'Line 11, column 10: "cost" must be a whole number from 1 to 6.'],
    [{ ...CROSS, cost: 0 }, 'Line 11, column 10: "cost" must be a whole number from 1 to 6.'],
    [{ ...CROSS, cost: undefined }, 'Line 3, column 1: "cost" is missing.'],
    [{ ...CROSS, name: ' ' }, 'Line 4, column 10: The name is empty.'],
  ])('refuses the weapon %j, and says where', (weapon, reason) => {
    expect(read(mapWith(weapon)).message.replace(/[“”]/g, '"')).toContain(reason);
  });
});

it('Arsenal follows Classic, and scores apart from it', () => {
  expect([PRESET_IDS.slice(0, 2), presetIdOf(PRESETS.arsenal)]).toEqual([['classic', 'arsenal'], 'arsenal']);
});

it('a stored weapon that this version does not know is newer, not damaged', () => {
  const fleet = [{ ...PRESETS.arsenal.fleet[0], weapon: 'mine' }];
  expect(parseShape(RuleSetSchema, { ...PRESETS.arsenal, fleet }).code).toBe('newer-version');
});

describe('a record file', () => {
  it('holds every weapon’s move', () => {
    let weapons = 0;
    holds(
      anyQuickGame,
      (game) => {
        const { record } = playGame(game, 30);
        const uses = ({ entries }) => entries.filter(({ kind }) => kind === 'weapon');
        weapons += uses(record).length;
        expect(uses(unwrap(read(makeRecordFile(record), readRecord)))).toEqual(uses(record));
      },
      60,
    );
    expect(weapons).toBeGreaterThan(50);
  });

  it.each([
    ['1 uses torpedo of ship 4 at A9 left', { from: 3, heading: 'left' }],
    ['1 USE Depth Charges at b 9', { from: 4, heading: 'right' }],
    ['1 uses barrage at B9', 'needs 4 charges'],
    ['1 uses torpedo of ship 1 at A9', 'No ship of this fleet has that weapon.'],
    ['1 uses torpedo', 'A weapon is used like'],
  ])('reads %s', (line, expected) => {
    const fleet = 'places A1-E1 A2-D2 A3-C3 A4-C4 A5-B5';
    const moves = [`1 ${fleet}`, `2 ${fleet}`, '1 fires J1', '2 fires J1', '1 fires J2', '2 fires J2', line];
    const record = read(JSON.stringify({ rules: 'arsenal', captains: ['Ann', 'Bo'], starter: 1, moves }), readRecord);
    if (typeof expected === 'string') expect(record.message).toContain(expected);
    else expect(record.value.entries.at(-1)).toMatchObject(expected);
  });
});

it.each([
  ['air strike e5 down', '0 E5 down'],
  ['AIRSTRIKE at 5e across', '0 E5 right'],
  ['e5 air', '0 E5 null'],
  ['depth-charges b10', '4 B10 null'],
  ['submarine up a1', '3 A1 up'],
  ['flare', '2 null null'],
  ['flare at a1', '2 A1 null'],
  ['torpedo k1', 'K1 is off the board'],
  ['torpedo a1 b2', 'Give one square'],
  ['hello', 'nothing'],
])('the typed order "%s" is %s', (typed, meaning) => {
  const order = parseWeaponOrder(typed, PRESETS.arsenal.fleet, PRESETS.arsenal.sea);
  const { ships, cell, heading } = order?.value ?? {};
  const understood = ships ? `${ships} ${cell && makeCoord(cell)} ${heading}` : (order?.message ?? 'nothing');
  expect(understood).toContain(meaning);
});
