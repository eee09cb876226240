// Makes and parses the six-character codes that name online matches, easy to read out and forgiving to type,
// and the private links that move a seat.

import { range } from '../lists';
import { latinCapitals } from '../names';
import { pick, type Random } from '../random';
import { ok, refuse, type Result } from '../result';
import { TOKEN_BYTES } from './terms';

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
    // Some sites add their tracking with a second question mark.
    .replace(/\?.*=.*/s, '')
    .replace(/[\s\p{P}\p{Cf}]/gu, '')
    .replace(/./g, (symbol) => LOOK_ALIKES[symbol] ?? symbol);
  return CODE_PATTERN.test(code) ? ok(code) : refuse('not-a-code', typed);
}

/** Whoever has both has the seat. */
export interface SeatKey {
  readonly code: string;
  readonly token: string;
}

/** The key goes in the fragment, which a browser sends to no server or proxy. */
export const makeSeatLink = (address: string, { code, token }: SeatKey): string => `${address}#seat=${code}-${token}`;

export const isSeatLink = (link: string): boolean => link.includes('#seat=');

const SEAT_LINK = new RegExp(`#seat=(\\w{${LENGTH}})-([0-9a-f]{${TOKEN_BYTES * 2}})`);

/** Reads a private link, or its fragment. A refusal does not repeat it. */
export function parseSeatLink(link: string): Result<SeatKey> {
  const [, code = '', token = ''] = SEAT_LINK.exec(link) ?? [];
  return CODE_PATTERN.test(code) ? ok({ code, token }) : refuse('broken-seat-link');
}
