// Whatever is typed, or read from a file, gives a usable value or a named refusal.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readControls } from '../../src/core/controls/controls-file';
import { ESSENTIAL_BUTTONS } from '../../src/core/controls/bindings';
import { readJsonFile } from '../../src/core/files/json-file';
import { readRecord } from '../../src/core/match/record-file';
import { replay } from '../../src/core/match/replay';
import { CODE_PATTERN, parseCode } from '../../src/core/protocol/codes';
import { isOnSea, parseCoord, parseCoords } from '../../src/core/rules/coordinates';
import { fitFleet } from '../../src/core/rules/fleet-fit';
import { parseSizes } from '../../src/core/rules/fleet-text';
import { checkLayout } from '../../src/core/rules/layout';
import { parseBerth, parseLayout } from '../../src/core/rules/layout-text';
import { readMap } from '../../src/core/rules/map-file';
import { PRESETS } from '../../src/core/rules/presets';
import { holds } from '../support/arbitraries';
import { expectValueOrNamedRefusal, mutatedData, mutatedText } from '../support/mutations';

const BOTH = ['refused', 'taken'];
const rules = PRESETS.classic;
const { sea, fleet } = rules;
const isSquare = (cell) => isOnSea(cell, sea);
const isFleetOfThree = (ships) => ships.length === 3 && ships.every(({ length }) => length >= 1 && length <= 100);

/** Gives whether inputs were taken, refused or both. */
function verdictsOn(input, parse, isUsable, runs) {
  const verdicts = new Set();
  const check = (bad) => {
    const result = parse(bad);
    expectValueOrNamedRefusal(result);
    verdicts.add(result.ok ? 'taken' : 'refused');
    if (result.ok) expect(isUsable(result.value)).toBe(true);
  };
  holds(input, check, runs);
  return [...verdicts].sort();
}

it.each([
  ['square', 'B3', (typed) => parseCoord(typed, sea), isSquare],
  ['salvo', 'a1, 2b J10', (typed) => parseCoords(typed, sea), (cells) => cells.every(isSquare)],
  ['ship', 'A1 to A5', (typed) => parseBerth(typed, fleet[0], sea), isSquare],
  [
    'layout',
    'A1-A5 C3-F3 H2-J2 B8-D8 J9-J10',
    (typed) => parseLayout(typed, rules),
    (all) => checkLayout(rules, all).ok,
  ],
  ['list of sizes', '5, 4, 3', (typed) => parseSizes(typed, 3), isFleetOfThree],
  ['code', 'K7M 2QX', parseCode, (code) => CODE_PATTERN.test(code)],
  ['link', 'http://fleet.test/?join=K7M2QX&speed=fast', parseCode, (code) => CODE_PATTERN.test(code)],
])('a typed %s', (_, valid, parse, isUsable) => {
  expect(parse(valid).ok).toBe(true);
  const input = fc.oneof(mutatedText(valid), fc.string({ unit: 'grapheme' }));
  expect(verdictsOn(input, parse, isUsable, 400)).toEqual(BOTH);
});

describe.each([
  ['map', readMap, (map) => fitFleet(map).ok],
  ['controls', readControls, ({ keys, pad }) => ESSENTIAL_BUTTONS.every((button) => keys[button] && pad[button])],
  ['record', readRecord, (record) => replay(record).ok],
])('a %s file', (kind, read, isUsable) => {
  const valid = readFileSync(`test/fixtures/${kind}-v1.json`, 'utf8');
  const parse = (content) => readJsonFile(Buffer.from(content ?? ''), read);

  it.each([
    ['with its text changed', mutatedText(valid), BOTH],
    ['with a field changed', mutatedData(JSON.parse(valid)).map((data) => JSON.stringify(data)), BOTH],
    ['of any bytes', fc.uint8Array({ maxLength: 40 }), ['refused']],
  ])('%s', (_, input, verdicts) => expect(verdictsOn(input, parse, isUsable, 120)).toEqual(verdicts));
});
