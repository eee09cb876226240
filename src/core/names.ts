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

/** A name as it is kept. */
export function tidyName(typed: string, length = NAME_LENGTH): string {
  return limitText(normalized(typed, 'NFC').replace(/\s+/g, ' ').trim(), length).trim();
}
