// The language files, and what is made of them.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkLanguage } from '../scripts/languages/check';
import { lettersOf } from '../scripts/languages/fonts';
import { lettersDrawnIn } from '../scripts/languages/inspect';
import { messagesOf } from '../scripts/languages/messages';
import { PSEUDO } from '../scripts/languages/pseudo';
import { makeTypes, TYPES_FILE } from '../scripts/languages/types';
import { refuse } from '../src/core/result';
import { PRESETS } from '../src/core/rules/presets';
import { dates, figure, listed, text } from '../src/core/text';
import { inKnownSpaces } from '../src/core/text/language';
import { ALPHABETS } from '../src/game/shell/pad-keyboard';
import { fileOf, speakIn, TRANSLATIONS } from './support/languages';

it('the types are those of the English file: run npm run languages', async () => {
  expect(readFileSync(TYPES_FILE, 'utf8')).toBe(await makeTypes());
});

it.each(TRANSLATIONS)('%s has no wrong message', (code) => {
  expect(checkLanguage(fileOf(code)).faults).toEqual([]);
});

it.each(TRANSLATIONS)('%s has different words for moving and for confirming, which stand side by side', (code) => {
  const { common, arsenal } = fileOf(code);
  expect([common.select, arsenal.arm]).not.toContain(common.choose);
});

it('the check finds a wrong value, a lost one, a missing plural form, broken syntax and an unknown key', () => {
  const battle = { fireAt: 'Огонь по {square}', afloat: '{count, plural, one {#} other {#}}', fire: '{', nothing: '' };
  expect(checkLanguage({ language: fileOf('ru').language, battle }).faults).toEqual([
    'battle.fireAt: it is given no {square}',
    'battle.fireAt: it leaves out {cell}',
    'battle.afloat: it has no "few"',
    'battle.afloat: it has no "many"',
    expect.stringContaining('battle.fire: it is not a valid message'),
    'battle.nothing: English has no such key',
  ]);
});

it('a message that is missing or wrong is said in English', () => {
  speakIn('de', { language: fileOf('de').language, battle: { fire: 'Feuer', fireAt: 'Auf {square}', skip: '{' } });
  const { fire, fireAt, skip, aim } = text.battle;
  expect([fire, fireAt({ cell: 'B3' }), skip, aim]).toEqual(['Feuer', 'Fire at B3', 'Skip', 'Aim']);
  expect(text.lines.pip.greeting).toEqual(fileOf('en').lines.pip.greeting);
});

describe('grammar', () => {
  it('Russian counts in three forms', () => {
    speakIn('ru');
    const [one, few, many, twentyOne] = [1, 3, 5, 21].map((count) => text.rules.ships({ count }).replace(/\d+\s/, ''));
    expect([one, few, many, twentyOne]).toEqual(['корабль', 'корабля', 'кораблей', 'корабль']);
  });

  it('a German article follows the ship', () => {
    speakIn('de');
    const [cruiser, submarine] = PRESETS.classic.fleet.slice(2).map((ship) => refuse('aground', ship).message);
    expect([cruiser, submarine]).toEqual([expect.stringMatching(/^Der Kreuzer/), expect.stringMatching(/^Das U-Boot/)]);
  });

  it('numbers, dates and lists are the language’s', () => {
    speakIn('fr');
    expect([figure(12_500.5), dates.month('2027-08-01'), listed(['a', 'b', 'c'])]).toEqual([
      '12\u00a0500,5',
      'août 2027',
      'a, b et c',
    ]);
  });
});

describe('the built fonts', () => {
  /** Keycaps draw their arrows, and the dot stands only in the tab's title. */
  const NOT_LETTERED = /[←↑→↓●]/;
  const lacking = (letters, code) => {
    const drawn = lettersDrawnIn(code);
    return [...inKnownSpaces(letters)].filter((letter) => !drawn.has(letter) && !NOT_LETTERED.test(letter));
  };

  it.each(['en', ...TRANSLATIONS, PSEUDO])('have every letter of %s', (code) => {
    expect(lacking(lettersOf(fileOf(code)), code)).toEqual([]);
  });

  it('have, in any language, the languages’ names and all that a pad can type', () => {
    const letters = [...ALPHABETS.flat(), ...TRANSLATIONS.map((code) => fileOf(code).language.name)].join('');
    expect(lacking((letters + letters.toUpperCase()).replace(/\p{Mark}/gu, ''), 'en')).toEqual([]);
    expect(lacking('艦', 'en')).toEqual(['艦']);
  });
});

it('the pseudo-language is 40% longer', () => {
  const plain = (code) => [...messagesOf(fileOf(code)).values()].flat().filter((words) => !words.includes('{'));
  expect(plain(PSEUDO).join('').length / plain('en').join('').length).toBeCloseTo(1.4, 1);
});
