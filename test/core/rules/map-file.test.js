import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readJsonFile } from '../../../src/core/files/json-file';
import { fitFleet } from '../../../src/core/rules/fleet-fit';
import { describeFleet, parseSizes } from '../../../src/core/rules/fleet-text';
import { makeMapFile, readMap } from '../../../src/core/rules/map-file';
import { anyRules, holds } from '../../support/arbitraries';
import { nightfleet, savedAs, scratchFile } from '../../support/command';

const MAP = `{
  "name": "Détroit",
  "sea": ["......", ".##...", "......"],
  "fleet": [{ "name": "Eel", "length": 3, "stealth": true }, { "name": "Punt", "length": 1, "civilian": true }],
  "shots": "again-on-hit"
}`;
const RULES = {
  name: 'Détroit',
  about: '',
  sea: {
    width: 6,
    height: 3,
    islands: [
      { x: 1, y: 1 },
      { x: 2, y: 1 },
    ],
  },
  fleet: [
    { name: 'Eel', length: 3, civilian: false, stealth: true },
    { name: 'Punt', length: 1, civilian: true, stealth: false },
  ],
  shipsMayTouch: true,
  shots: 'again-on-hit',
  hitsNameShip: false,
  scan: false,
  sonar: false,
};
const read = (content) => readJsonFile(Buffer.from(content), readMap);

describe('a map file', () => {
  it.each([
    ['as it is', MAP],
    ...Object.entries(savedAs).map(([name, save]) => [`in ${name}`, save(MAP)]),
    [
      'with other letter case',
      MAP.replace('"sea"', '"Sea"')
        .replace('"shots": "again-on-hit"', '"SHOTS": "Again on hit"')
        .replace('true', 'True'),
    ],
    ['with spaced rows and an ellipsis', MAP.replace('".##..."', '" . # # … "')],
    ['with quoted numbers and a yes', MAP.replace('3,', '"3",').replace('true', '"yes"')],
    ['with comments and a trailing comma', `// mine\n${MAP.replace('hit"', 'hit", /* last */')}`],
    ['pasted from a chat', `\`\`\`json\n${MAP.replace('"Eel"', '“Eel”')}\n\`\`\`\n`],
  ])('reads %s', (_, content) => {
    expect(read(content)).toEqual({ ok: true, value: RULES });
  });

  it.each([
    ['"name": "Détroit",', '', 'Line 1, column 1: "name" is missing.'],
    ['".##..."', '".##.."', 'Line 3, column 21: Row 2 of the sea has 5 squares, but row 1 has 6.'],
    ['".##..."', '".#o..."', 'Line 3, column 21: The sea has "o" at C2. Use . for water and # for an island.'],
    [', ".##...", "......"', '', 'Line 3, column 10: The sea has 1 row; it needs 2 to 100.'],
    ['"length": 3', '"length": 2.5', 'Line 4, column 40: "length" must be a whole number from 1 to 100.'],
    [
      '"length": 3',
      '"length": 7',
      'Line 4, column 12: The fleet cannot fit: the Eel is 7 long, and the longest stretch of water is 6.',
    ],
    [
      '"stealth"',
      '"stelth"',
      'Line 4, column 43: "stelth" is not known here. Use name, length, civilian, stealth or weapon.',
    ],
    ['"again-on-hit"', '"many"', 'Line 5, column 12: "shots" must be one, salvo or again-on-hit.'],
    ['}],', '}]', 'Line 5, column 3: A comma is missing before this.'],
    ['[{', `[${'2,'.repeat(49)}{`, 'Line 4, column 12: The fleet has 51 ships; it needs 1 to 50.'],
    ['Détroit', 'x'.repeat(61), 'Line 2, column 11: This text is longer than 60 characters.'],
  ])('points at the mistake when %s becomes %s', (right, wrong, message) => {
    expect(read(MAP.replace(right, wrong)).message).toBe(message);
  });

  it('holds any rule set whose fleet fits, and gives it back the same', () => {
    holds(
      anyRules.filter((rules) => fitFleet(rules).ok),
      (rules) => expect(read(makeMapFile(rules)).value).toEqual(rules),
    );
  });

  it('gives playable rules or a place, whatever is done to it', () => {
    holds(
      fc.tuple(fc.nat(MAP.length), fc.nat(12), fc.string({ maxLength: 4 })),
      ([at, cut, pasted]) => {
        const result = read(MAP.slice(0, at) + pasted + MAP.slice(at + cut));
        if (result.ok) expect(fitFleet(result.value).ok).toBe(true);
        else expect(result.message).toMatch(/^Line \d+, column \d+: /);
      },
      400,
    );
  });

  it('is read by check, arena and deploy', () => {
    const path = scratchFile(MAP);
    expect(nightfleet('check', path).stdout).toContain(
      'Sea: 6×3, 2 islands\n......\n.##...\n......\nFleet: Eel 3 (stealth), Punt 1 (civilian)',
    );
    expect(
      JSON.parse(nightfleet('arena --level easy --games 30 --json --rules', path).stdout).shots.flat(),
    ).not.toContain('B2');
    expect(nightfleet('deploy --level hard --count 1 --rules', path).stdout).toMatch(/^\w+-\w+ (\w+)-\1\n$/);
    expect(nightfleet('check', scratchFile('{ "hello": 1 }')).stderr).toContain('neither a map');
  });
});

it.each([
  [3, '2,3,3', 'Destroyer 2, 2× Cruiser 3'],
  [3, ' ２， 3 3 ', 'Destroyer 2, 2× Cruiser 3'],
  [4, '4', '4× Battleship 4'],
  [3, '2,3', 'That is 2 sizes for 3 ships.'],
  [2, '2,x', '"x" is not a whole number from 1 to 100.'],
])('%i ships of sizes "%s": %s', (quantity, typed, answer) => {
  const fleet = parseSizes(typed, quantity);
  expect(fleet.ok ? describeFleet(fleet.value) : fleet.message).toBe(answer);
});
