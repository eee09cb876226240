import fc from 'fast-check';
import { expect, it } from 'vitest';
import { drawCode, makeCode, parseCode } from '../../../src/core/protocol/codes';
import { createRandom } from '../../../src/core/random';
import { holds } from '../../support/arbitraries';

it.each([
  ['K7M2QX', 'K7M2QX'],
  [' k7m 2qx\n', 'K7M2QX'],
  ['"K7M-2QX".', 'K7M2QX'],
  ['Ｋ７Ｍ\u200b２ＱＸ', 'K7M2QX'],
  ['oIl zsB', '011258'],
  ['http://192.168.1.5:4517/?join=K7M2QX', 'K7M2QX'],
  ['Come and watch: https://fleet.test/?speed=instant&watch=k7m2qx#top', 'K7M2QX'],
])('reads %j as %s', (typed, code) => expect(parseCode(typed)).toEqual({ ok: true, value: code }));

it.each([
  ['', 'Nothing was typed'],
  ['K7M2Q', '"K7M2Q" is not a code'],
  ['K7M2QXX', 'is not a code'],
  ['K7M2QA', 'is not a code'],
  ['https://fleet.test/?join=', 'is not a code'],
])('refuses %j', (typed, reason) => expect(parseCode(typed).message).toContain(reason));

it('reads back any code as it is shown', () => {
  holds(fc.nat(), (seed) => {
    const code = drawCode(createRandom(seed));
    expect(parseCode(makeCode(code).toLowerCase()).value).toBe(code);
  });
});
