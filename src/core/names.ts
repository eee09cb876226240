// Names: what players call their captains and ships, in any script.
// Takes typed text; gives it tidied and cut to length, counting what a reader would call one character.

export const NAME_LENGTH = 16;
/** In code units: the longest text that is read as one name, field, move or layout. */
export const LONGEST_TEXT = 4000;
/** No real character needs more code units than this. */
const LONGEST_CHARACTER = 16;
/** Fifteen accents on one letter, and then the ones that are too many. */
const ACCENT_PILE = /([\p{M}\p{Grapheme_Extend}]{15})[\p{M}\p{Grapheme_Extend}]+/gu;

/** Use it in place of `normalize`, whose time grows with the square of a pile of accents. */
export function normalized(typed: string, form: 'NFC' | 'NFKC' = 'NFKC'): string {
  return typed.replace(ACCENT_PILE, '$1').normalize(form);
}

/** Cyrillic and Greek capitals, and what else other keyboards give, under the character that each is taken for. */
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  A: 'АΑ',
  B: 'ВΒ',
  C: 'С',
  D: 'Ԁ',
  E: 'ЕΕ',
  H: 'НҺΗ',
  I: 'ІӀΙİ',
  J: 'ЈͿ',
  K: 'КΚ',
  M: 'МΜ',
  N: 'Ν',
  O: 'ОΟ',
  P: 'РΡ',
  Q: 'Ԛ',
  S: 'Ѕ',
  T: 'ТΤ',
  W: 'Ԝ',
  X: 'ХΧ',
  Y: 'УҮΥ',
  Z: 'Ζ',
  '-': 'ー\u2212',
};
const LATIN = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([latin, others]) => Array.from(others, (other) => [other, latin] as const)),
);

/** Typed squares, words or a code in capitals, with look-alike letters as Latin ones, and no accents or unseen characters. */
export function latinCapitals(typed: string): string {
  return normalized(typed)
    .toUpperCase()
    .normalize('NFD')
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Mark}]/gu, '')
    .replace(/[^ -~]/g, (other) => LATIN.get(other) ?? other);
}

/** Made on first need: waking the browser's locale data would hold up the title screen. */
let segmenter: Intl.Segmenter | undefined;

/** The characters as a reader sees them: an emoji or an accented letter is one. */
export function characters(typed: string): string[] {
  if (/^[ -~]*$/.test(typed)) return [...typed];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(typed), ({ segment }) => segment);
}

/** Cuts text to a number of characters, without control codes or marks that reverse the writing direction. */
export function limitText(typed: string, length: number): string {
  const plain = typed.slice(0, length * LONGEST_CHARACTER).replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, '');
  return characters(plain).slice(0, length).join('');
}

/** Anything but spaces, fillers, accents with no letter, and the blank Braille cell and note head. */
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{Z}\p{Cf}\p{M}\u2800\u{1d159}]/u;

/** A name as it is kept. One with nothing to see is empty. */
export function tidyName(typed: string, length = NAME_LENGTH): string {
  const name = limitText(normalized(typed, 'NFC').replace(/\s+/g, ' ').trim(), length).trim();
  return VISIBLE.test(name) ? name : '';
}
