import { describe, expect, it } from 'vitest';
import { tidyName } from '../../../src/core/names';
import { parseCode } from '../../../src/core/protocol/codes';
import { columnName, makeCoord, parseCoord, parseRanges } from '../../../src/core/rules/coordinates';
import { makeBerth, makeLayout, parseBerth, parseLayout } from '../../../src/core/rules/layout-text';
import { PRESETS } from '../../../src/core/rules/presets';
import { shipClass } from '../../../src/core/rules/naming';
import { rulesFor } from '../../support/table';

const { classic } = PRESETS;

describe('a typed square', () => {
  it.each(['B3', 'b 3', '3b', 'B-3', 'b,3', 'Ｂ３', '  b03 ', '(B, 3)'])('%s is B3', (typed) => {
    expect(parseCoord(typed, classic.sea)).toEqual({ ok: true, value: { x: 1, y: 2 } });
  });

  it.each([
    ['', 'Nothing was typed'],
    ['B', '"B" is not a square'],
    ['33', 'is not a square'],
    ['B3 C4', 'is not a square'],
    ['Б3', 'is not a square'],
    ['K1', 'K1 is off the board, which runs from A1 to J10'],
    ['A0', 'A0 is off the board'],
    ['A11', 'A11 is off the board'],
  ])('"%s" is refused: %s', (typed, reason) => {
    expect(parseCoord(typed, classic.sea).message).toContain(reason);
  });

  it('goes on from Z to AA, and reads back in every column', () => {
    expect([25, 26, 27, 99].map(columnName)).toEqual(['Z', 'AA', 'AB', 'CV']);
    for (let x = 0; x < 100; x++)
      expect(parseCoord(makeCoord({ x, y: 99 }), { width: 100, height: 100 }).value).toEqual({ x, y: 99 });
  });
});

describe('look-alike letters', () => {
  it.each([
    ['Cyrillic', 'а1 В2 с3 Е4 н5 і6 ј7', 'A1 B2 C3 E4 H5 I6 J7'],
    ['Greek', 'Α1 β2 Ε3 Η4 Ι5', 'A1 B2 E3 H4 I5'],
    ['Turkish', 'İ1 ı2', 'I1 I2'],
    ['a Japanese keyboard’s dash', 'ａ１ーａ３', 'A1 A2 A3'],
    ['unseen characters', '\u200bB\u200e3\ufeff', 'B3'],
  ])('are read as squares: %s', (_, typed, squares) => {
    expect(parseRanges(typed, classic.sea).value.map(makeCoord).join(' ')).toBe(squares);
  });

  it('are read in a code', () => {
    expect(parseCode('к7м 2QХ').value).toBe('K7M2QX');
  });
});

it.each([
  ['A1-A3 C2', 'A1 A2 A3 C2'],
  ['c1 to a1', 'C1 B1 A1'],
  ['B-3, B-5', 'B3 B5'],
  ['A1–A2–C2', 'A1 A2 B2 C2'],
])('%s stands for %s', (typed, squares) => {
  expect(parseRanges(typed, classic.sea).value.map(makeCoord).join(' ')).toBe(squares);
});

it('a name with nothing to see is empty, and joiners within a name stay', () => {
  const blanks = ['\u200b\u200d', '\u3164', '\u2800 \u2800', '\u00ad\ufe0f', '\u0301', '\u{e0041}', '\u115f\uffa0'];
  expect(blanks.map((blank) => tidyName(blank))).toEqual(blanks.map(() => ''));
  for (const name of ['👩‍✈️', 'می\u200cرود', '.']) expect(tidyName(name)).toBe(name);
});

describe('a typed ship', () => {
  const read = (typed, length = 3) => parseBerth(typed, shipClass('Cruiser', length), classic.sea);

  it.each(['A1 A2 A3', 'a3 a2 a1', 'A1-A3', 'A3–A1', 'a1 to a3', 'a 1, a 2, a 3', '1a 3a'])(
    '%s lies on A1-A3',
    (typed) => {
      expect(makeBerth(read(typed).value, 3)).toBe('A1-A3');
    },
  );

  it.each([
    ['A1 A2', 3, 'wrong-length'],
    ['A1-A4', 3, 'wrong-length'],
    ['A1 A2 A3 A4', 3, 'wrong-length'],
    ['A1-A3', 2, 'wrong-length'],
    ['A1 A3', 2, 'not-consecutive'],
    ['A1 A2 A4', 3, 'not-consecutive'],
    ['A1 A3 A2', 3, 'not-consecutive'],
    ['A1 A1 A1', 3, 'not-consecutive'],
    ['A1 B2 C3', 3, 'diagonal'],
    ['A1 A2 B2', 3, 'diagonal'],
    ['A9-A11', 3, 'off-board'],
  ])('%s for a length of %i is refused as %s', (typed, length, code) => {
    expect(read(typed, length).code).toBe(code);
  });
});

describe('a layout line', () => {
  const line = 'A1-A5 C3-F3 H2-J2 B8-D8 J9-J10';

  it.each([line, line.toLowerCase(), ' A5 - A1,\tC3-F3; H2-J2  B8-D8 J9–J10 '])('%s reads and writes back', (typed) => {
    expect(makeLayout(parseLayout(typed, classic).value, classic)).toBe(line);
  });

  it.each([
    ['A1-A2', {}, 'The fleet has 2 ships, not 1.'],
    ['A1-A2 A2-B2', {}, 'The Ship2 overlaps the Ship1.'],
    ['A1-A2 B3-C3', { shipsMayTouch: false }, 'The Ship2 touches the Ship1.'],
    ['A1-A2 C3-D3', { islands: 'D3' }, 'The Ship2 is on an island.'],
  ])('%s is refused', (typed, changes, message) => {
    expect(parseLayout(typed, rulesFor(4, 4, [2, 2], changes)).message).toBe(message);
  });
});
