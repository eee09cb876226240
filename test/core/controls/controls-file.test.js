import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BUTTONS, DESKTOP } from '../../../src/core/controls/bindings';
import { BINDABLE_KEYS, keyLabel, parseKey } from '../../../src/core/controls/control-names';
import { makeControlsFile, readControls } from '../../../src/core/controls/controls-file';
import { readJsonFile } from '../../../src/core/files/json-file';
import { holds } from '../../support/arbitraries';
import { nightfleet, savedAs, scratchFile } from '../../support/command';

const read = (content) => readJsonFile(Buffer.from(content), readControls);
const WASD = {
  ...DESKTOP,
  keys: { ...DESKTOP.keys, up: 'KeyW', left: 'KeyA', confirm: 'ControlLeft' },
  pad: { ...DESKTOP.pad, mute: 'axis-3-plus' },
};
const file = makeControlsFile(WASD);

it.each([
  ...Object.entries(savedAs).map(([name, save]) => [name, save(file)]),
  ['upper case', file.toUpperCase()],
  ['lower case', file.toLowerCase()],
  ['a word processor’s quotes', file.replaceAll(/"([^"]*)"/g, '“$1”')],
  [
    'a few friendly lines',
    `// mine\n{ "Keyboard": { "Up": "w", 'left': "A", "fire": "left ctrl", }, "pad": { "mute": "Axis 3 plus" } }`,
  ],
])('reads a file in %s', (_, content) => {
  expect(read(content)).toEqual({ ok: true, value: WASD });
});

it('knows every key by its code and by its label', () => {
  for (const code of BINDABLE_KEYS) expect([parseKey(code), parseKey(keyLabel(code))]).toEqual([code, code]);
});

it('swaps with a default that the file has taken', () => {
  expect(read('{ "keys": { "confirm": "Space", "rotate": "R" } }').value.keys).toMatchObject({
    confirm: 'Space',
    rotate: 'KeyR',
    shuffle: 'Enter',
  });
});

it.each(
  [
    ['', 'The file is empty.'],
    ['[]', 'Line 1, column 1: The file must be an object'],
    ['{}', 'no "keys"'],
    ['{\n "keys": {\n  "up": "W"\n  "down": "S" } }', 'Line 4, column 3: A comma is missing'],
    ['{ "keys": { "jump": "W" } }', 'column 13: "jump" is not known here'],
    ['{ "keys": { "up": "W", "UP": "E" } }', '"UP" is given twice'],
    ['{ "keys": { "up": "W", "down": "w" } }', '"w" is bound to both up and down'],
    ['{ "keys": { "up": "F5" } }', '"F5" is not a key that can be bound'],
    ['{ "pad": { "confirm": null } }', 'leave confirm with nothing to press'],
    ['{ "pad": { "mute": "A" } }', 'leave confirm with nothing to press'],
    ['{ "macros": 1, "version": 2 }', 'Version 2 comes from a newer Nightfleet'],
    ['['.repeat(100_000), 'nested more than 16 deep'],
    [' '.repeat(2 ** 20 + 1), 'larger than 1 MB'],
  ].map(([content, reason]) => [reason, content]),
)('refuses with: %s', (reason, content) => {
  expect(read(content).message).toContain(reason);
});

it('gives usable bindings or a reason, whatever is done to a file', () => {
  holds(
    fc.tuple(fc.nat(file.length), fc.nat(30), fc.string()),
    ([at, cut, pasted]) => {
      const result = read(file.slice(0, at) + pasted + file.slice(at + cut));
      if (result.ok) expect(new Set(Object.values(result.value.keys)).size).toBe(BUTTONS.length);
      else expect(result.message).toMatch(/^Line \d+, column \d+: /);
    },
    400,
  );
});

it('nightfleet check prints what a controls file holds, or where it is wrong', () => {
  expect(nightfleet('check', scratchFile(savedAs['UTF-16'](file))).stdout).toMatch(/^up +KeyW +Up$/m);
  expect(nightfleet('check', scratchFile('{ "keys": { "up": 12 } }'))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('Line 1, column 19'),
  });
});
