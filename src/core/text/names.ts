// The names of ships, weapons and captains. A built-in one is translated, and one that a player gave is not.
import { range } from '../lists';
import { text } from './catalogue';
import { inEnglish, perLanguage } from './language';

export interface ShipNaming {
  readonly id?: keyof typeof text.shipNames;
  readonly name: string;
}

export type WeaponNaming = keyof typeof text.weapons | { readonly name: string };

export const shipName = ({ id, name }: ShipNaming): string => name || (id ? text.shipNames[id] : '');

export const weaponName = (weapon: WeaponNaming): string =>
  (typeof weapon === 'string' ? text.weapons[weapon] : weapon).name;

const MOST_SEATS = 4;

/** `Player 1`, as data has it in every language. */
export const usualPerson = (seat: number): string => inEnglish(() => text.captains.person({ number: seat + 1 }));

function usualNames(): string[] {
  const { person, computer, numbered } = text.captains;
  const numbers = range(MOST_SEATS).map((seat) => seat + 1);
  const plain = [
    ...numbers.map((number) => person({ number })),
    ...Object.values(text.difficulty.levels).map(({ label }) => computer({ level: label })),
  ];
  return [
    ...Object.values(text.characters),
    ...plain.flatMap((name) => [name, ...numbers.map((number) => numbered({ name, number }))]),
  ];
}

const translations = perLanguage(() => {
  const own = usualNames();
  return new Map(inEnglish(usualNames).map((usual, place) => [usual, own[place]]));
});

/** Records and views give a captain who has no name the usual English one. This is that name as a player reads it. */
export const shownName = (name: string): string => translations().get(name) ?? name;
