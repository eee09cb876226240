// The character that a seat's person plays as, and the menu entry that changes it.
import { at } from '../../core/lists';
import { USUAL_CHARACTERS } from '../../core/rules/cast';
import { CHARACTERS, type Character } from '../../core/rules/characters';
import * as text from '../../core/text';
import type { Needs } from '../career/services';
import { choices, type Entry } from '../shell/menu';

export const pickedCharacter = ({ settings }: Needs<'settings'>, seat: number): Character =>
  settings.current.characters[seat] ?? at(USUAL_CHARACTERS, seat);

export function pickCharacter({ settings }: Needs<'settings'>, seat: number, character: Character): void {
  void settings.update(({ characters }) => ({
    characters: [0, 1].map((other) => (other === seat ? character : (characters[other] ?? null))),
  }));
}

export function faceEntry(services: Needs<'settings'>, seat: number, label = text.rivals.playAs.label): Entry {
  const face = pickedCharacter(services, seat);
  const pick = (character: Character) => pickCharacter(services, seat, character);
  return {
    id: `face-${seat}`,
    label,
    about: text.rivals.playAs.about,
    face,
    ...choices(CHARACTERS, face, (character) => text.characters[character], pick),
  };
}
