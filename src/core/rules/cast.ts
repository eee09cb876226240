// Decides which character each seat of a game plays as. No two seats get the same.
import { at } from '../lists';
import { CHARACTERS, type Character } from './characters';
import type { Captain, Level } from './commands';

export const LEVEL_CHARACTERS: Readonly<Record<Level, Character>> = {
  easy: 'pip',
  medium: 'pinch',
  hard: 'finn',
  admiral: 'tusk',
};

/** By seat, for people who have not picked. None of them is a level's. */
export const USUAL_CHARACTERS: readonly Character[] = ['inky', 'lily', 'bosun', 'rivet'];

type Role = Pick<Captain, 'level' | 'character'>;

/** By seat. A computer has the first claim to its character, and then a person to their pick, in the order of seats. */
export function castOf(seats: readonly Role[]): Character[] {
  const cast: (Character | undefined)[] = seats.map(() => undefined);
  const claims: ((role: Role, seat: number) => Character | null | undefined)[] = [
    ({ level, character }) => level && (character ?? LEVEL_CHARACTERS[level]),
    ({ character }) => character,
    ({ level }, seat) => (level ? 'rivet' : USUAL_CHARACTERS[seat]),
    () => [...USUAL_CHARACTERS, ...CHARACTERS].find((character) => !cast.includes(character)),
  ];
  for (const claim of claims)
    seats.forEach((role, seat) => {
      const wanted = claim(role, seat);
      if (wanted && !cast.includes(wanted)) cast[seat] ??= wanted;
    });
  return cast.filter((character) => character !== undefined);
}

/** Seats people with their picks. A seat names its character only if it would not have got that one anyway. */
export function withPicks(seats: readonly Captain[], picks: readonly (Character | null | undefined)[]): Captain[] {
  const picked = seats.map((captain, seat) => {
    const character = captain.level ? undefined : picks[seat];
    return { ...captain, ...(character && { character }) };
  });
  const [cast, usual] = [castOf(picked), castOf(seats)];
  return seats.map((captain, seat) =>
    captain.level || cast[seat] === usual[seat] ? captain : { ...captain, character: at(cast, seat) },
  );
}
