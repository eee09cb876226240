// A voyage's link: its seed, and its rank and captain where they are not the first.
import { range } from '../../../core/lists';
import { refuse, ok, type Result } from '../../../core/result';
import { CHARACTERS } from '../../../core/rules/characters';
import { FIRST_CAPTAIN } from '../../../core/voyage/fleets';
import { RANKS, type Terms } from '../../../core/voyage/log';

export const SEED_LENGTH = 40;

/** Letter case and spaces round it make no difference. */
export const tidySeed = (typed: string): string =>
  Array.from(typed.trim().toLowerCase()).slice(0, SEED_LENGTH).join('');

export function linkTo({ seed, rank, captain }: Terms, page: string): string {
  const query = {
    voyage: seed,
    ...(rank > 1 && { rank: String(rank) }),
    ...(captain !== FIRST_CAPTAIN && { captain }),
  };
  return `${page}?${new URLSearchParams(query).toString()}`;
}

/** `null` for a link with no seed. */
export function termsIn(address: URLSearchParams): Result<Terms | null> {
  const part = (name: string) => tidySeed(address.get(name) ?? '');
  const [seed, rank, captainId] = [part('voyage'), part('rank') || '1', part('captain') || FIRST_CAPTAIN];
  const captain = CHARACTERS.find((known) => known === captainId);
  if (!range(RANKS).includes(Number(rank) - 1)) return refuse('no-such-rank', rank, RANKS);
  if (!captain) return refuse('no-such-captain', captainId);
  return ok(seed ? { seed, isSeeded: true, rank: Number(rank), captain } : null);
}
