// What every reader of files and typed text refuses. The large inputs would outlast the time-out if time grew with their square.
import { describe, expect, it } from 'vitest';
import { readControls } from '../../../src/core/controls/controls-file';
import { readJsonFile } from '../../../src/core/files/json-file';
import { range } from '../../../src/core/lists';
import { readRecord } from '../../../src/core/match/record-file';
import { tidyName } from '../../../src/core/names';
import { parseCoords } from '../../../src/core/rules/coordinates';
import { parseSizes } from '../../../src/core/rules/fleet-text';
import { parseLayout } from '../../../src/core/rules/layout-text';
import { readMap } from '../../../src/core/rules/map-file';
import { PRESETS } from '../../../src/core/rules/presets';
import { parseScoreFile } from '../../../src/game/career/score-file';
import { seal, sealedToBytes } from '../../../src/game/storage/seal';
import { nightfleet, scratchFile } from '../../support/command';
import { wonIn } from '../../support/records';

const read = (content, reader = readMap) => readJsonFile(Buffer.from(content), reader);
const mapNamed = (name) => JSON.stringify({ name, sea: ['...', '...'], fleet: [2] });
/** Accents above and then below, which is the order that normalising has to reverse. */
const PILE = `a${'\u0301'.repeat(225_000)}${'\u0323'.repeat(225_000)}`;
const TOO_LONG = 'This text is longer than 4,000 characters.';

describe('the encoding', () => {
  const SAVE_AS = 'The file is not UTF-8 text. Save it as UTF-8 and try again.';

  it.each([
    ['Windows-1251', Buffer.from(mapNamed('\xc7\xe0\xeb\xe8\xe2'), 'latin1')],
    ['Windows-1252', Buffer.from(mapNamed('Détroit'), 'latin1')],
    ['UTF-16 with no mark', Buffer.from(mapNamed('Sound'), 'utf16le')],
    ['UTF-16 that is cut short', Buffer.from(`\ufeff${mapNamed('Sound')}`, 'utf16le').subarray(0, -1)],
  ])('is not guessed for %s', (_, bytes) => {
    expect(read(bytes).message).toBe(SAVE_AS);
  });

  it('is not guessed for a file of layouts', () => {
    const path = scratchFile(Buffer.from('# Détroit\nA1-C1 A3-B3\n', 'latin1'));
    expect(nightfleet('arena --level easy --rules skirmish --layouts', path).stderr).toContain(SAVE_AS);
  });

  it.each(['Залив', 'Lost \ufffd'])('keeps %s as UTF-8', (name) => {
    expect(read(mapNamed(name)).value.name).toBe(name);
  });
});

it.each([
  ['escaped quotes in unclosed text', `{"name":"${'\\"'.repeat(450_000)}`, 'This text has no closing quote.'],
  ['opening quotes', `{"name":${'„'.repeat(300_000)}`, 'This text has no closing quote.'],
  ['accents in a name', mapNamed(PILE), TOO_LONG],
  ['accents in the name of a field', JSON.stringify({ [PILE]: 1 }), TOO_LONG],
])('a file with 900 kB of %s is refused', (_, content, reason) => {
  expect(read(content).message).toContain(reason);
});

it('a quote in a comment does not upset the repair of other quotes', () => {
  const typed = `{ /* 5" guns */ 'name': 'Sound', "sea": ["...", "..."], "fleet": [2] }`;
  expect(read(typed).value.name).toBe('Sound');
});

it('a ship of 400,000 squares is too long, in a record and typed', () => {
  const ship = 'A1'.repeat(400_000);
  const record = { rules: 'skirmish', captains: ['Ann', 'Bo'], starter: 1, moves: [`1 places ${ship} A3-A4`] };
  expect(read(JSON.stringify(record), readRecord).message).toContain(TOO_LONG);
  expect(parseLayout(`${ship} A3-A4`, PRESETS.skirmish).message).toBe(TOO_LONG);
  expect(parseCoords(ship, PRESETS.skirmish.sea).message).toBe(TOO_LONG);
});

it('a pile of accents is cut in typed text, and real characters are not', () => {
  expect(tidyName(`${PILE} Ann`)).toBe(`á${'\u0301'.repeat(14)} Ann`);
  expect(parseSizes(PILE, 1).code).toBe('not-in-range');
  for (const name of ['Nguyễn', 'བསྒྲུབས', '🏴󠁧󠁢󠁷󠁬󠁳󠁿 👩🏽‍❤️‍💋‍👨🏿']) expect(tidyName(name)).toBe(name);
});

it('a controls file holds up to 100 other pads, each once', () => {
  const withPads = (names) => read(`{ "otherPads": { ${names.map((name) => `"${name}": {}`)} } }`, readControls);
  expect(Object.keys(withPads(range(100)).value.otherPads)).toHaveLength(100);
  expect(withPads(range(101)).message).toContain('"otherPads" has 101 pads; the limit is 100.');
  expect(withPads(['Stick', 'Stick']).message).toContain('"Stick" is given twice.');
});

it('a sealed file of 1,001 scores is too long, not damaged', () => {
  const score = { name: 'Ann', date: 0, record: { ...wonIn(17), entries: [] } };
  const file = sealedToBytes(seal({ version: 1, scores: Array(1001).fill(score) }, '00'.repeat(16)));
  expect(parseScoreFile(file).message).toBe('The file holds 1,001 scores, and the limit is 1,000 scores.');
});
