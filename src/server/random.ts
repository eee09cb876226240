// The server's random ids, match codes and draws, none of which a player can predict, and the hash of a seat's token.
import { createHash, randomBytes, randomInt } from 'node:crypto';
import { drawCode } from '../core/protocol/codes';
import { createRandom, type Random } from '../core/random';

const ID_BYTES = 12;

export const randomId = (): string => randomBytes(ID_BYTES).toString('hex');

export const hashToken = (token: string): string => createHash('sha256').update(token).digest('hex');

/** A fast stream with a secret seed, for searches that draw millions of times. */
export const freshRandom = (): Random => createRandom(randomId());

export const drawGame = (): { id: string; starter: number } => ({ id: randomId(), starter: randomInt(2) });

/** The same secret always gives the same codes, so a repeated invitation finds its match in any process. */
export function codeFrom(secret: string, attempt: number): string {
  const digest = createHash('sha256').update(`code/${attempt}/${secret}`).digest();
  let draws = 0;
  return drawCode(() => digest.readUInt32BE(4 * draws++) / 2 ** 32);
}
