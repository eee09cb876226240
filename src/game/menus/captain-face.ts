// The character that a seat's person plays as, and the menu entry that changes it.
import { at } from '../../core/lists';
import { castOf, USUAL_CHARACTERS } from '../../core/rules/cast';
import { CHARACTERS, type Character } from '../../core/rules/characters';
import { text } from '../../core/text';
import type { Needs } from '../career/services';
import { choices, type Entry } from '../shell/menu';

export const pickedCharacter = ({ settings }: Needs<'settings'>, seat: number): Character =>
  settings.current.characters[seat] ?? at(USUAL_CHARACTERS, seat);

export function pickCharacter({ settings }: Needs<'settings'>, seat: number, character: Character): void {
  void settings.update(({ characters }) => ({
    characters: [0, 1].map((other) => (other === seat ? character : (characters[other] ?? null))),
  }));
}

/** `taken` is a host's. A guest who has picked the same is shown the one that the server will give them. */
export function faceEntry(
  services: Needs<'settings'>,
  seat: number,
  label = text.rivals.playAs.label,
  taken?: Character,
): Entry {
  const picked = pickedCharacter(services, seat);
  const face = taken ? at(castOf([taken, picked].map((character) => ({ level: null, character }))), 1) : picked;
  const pick = (character: Character) => pickCharacter(services, seat, character);
  return {
    id: `face-${seat}`,
    label,
    about: text.rivals.playAs.about,
    face,
    ...choices(
      CHARACTERS.filter((character) => character !== taken),
      face,
      (character) => text.characters[character],
      pick,
    ),
  };
}
