// Initials: the three characters that stand for a player on a public score table.
// Takes them; gives whether they are fit to show.

export const INITIAL_SYMBOLS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789');

const RUDE = new Set(
  `ARS ASS AZZ BCH CAC CNT COC COK COX CUM CUN DCK DIC DIK DIX DYK FAG FAP FCK FCU FGT FKU FUC FUK FUQ FUX GAY GOD HOE JAP JEW JIZ
  KKK KOK KUM KYS NGR NIG NZI PEE PIS POO PSY SEX SHT SLT SUK TIT TWT VAG WOP WTF XXX`.split(/\s+/),
);
const LETTER_FOR: Readonly<Record<string, string>> = {
  0: 'O',
  1: 'I',
  2: 'Z',
  3: 'E',
  4: 'A',
  5: 'S',
  6: 'G',
  7: 'T',
  8: 'B',
  9: 'G',
  V: 'U',
};

/** Digits that pass for letters are seen through. */
export function isRude(initials: string): boolean {
  const read = (pattern: RegExp) => initials.replace(pattern, (symbol) => LETTER_FOR[symbol] ?? symbol);
  return RUDE.has(read(/\d/g)) || RUDE.has(read(/[\dV]/g));
}
