// Makes and parses the six-character codes that name online matches, easy to read out and forgiving to type.

import { range } from '../lists';
import { latinCapitals } from '../names';
import { pick, type Random } from '../random';
import { ok, refuse, type Result } from '../result';

/** No vowels, so no words; and of characters that look alike, only one. */
export const CODE_SYMBOLS = Array.from('0123456789CDFGHJKMNPQRTVWXY');
const LOOK_ALIKES: Readonly<Record<string, string>> = { O: '0', I: '1', L: '1', Z: '2', S: '5', B: '8' };
const LENGTH = 6;

export const CODE_PATTERN = new RegExp(`^[${CODE_SYMBOLS.join('')}]{${LENGTH}}$`);

/** A new code. It is only as hard to guess as `random` is. */
export function drawCode(random: Random): string {
  return range(LENGTH)
    .map(() => pick(CODE_SYMBOLS, random))
    .join('');
}

/** A code as it is shown: `K7M 2QX`. */
export const makeCode = (code: string): string => `${code.slice(0, LENGTH / 2)} ${code.slice(LENGTH / 2)}`;

/** Reads a code in any letter case and spacing, with O for 0 and the like, or from a whole link. */
export function parseCode(typed: string): Result<string> {
  const code = latinCapitals(/[?&](?:join|watch)=([^&#\s]*)/i.exec(typed)?.[1] ?? typed)
    .replace(/[\s\p{P}\p{Cf}]/gu, '')
    .replace(/./g, (symbol) => LOOK_ALIKES[symbol] ?? symbol);
  return CODE_PATTERN.test(code) ? ok(code) : refuse('not-a-code', typed);
}
