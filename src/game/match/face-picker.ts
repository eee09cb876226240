// Lets a person turn through the characters that nobody else in the game has picked, before they place their fleet.
import { at, cycle } from '../../core/lists';
import { castOf } from '../../core/rules/cast';
import { CHARACTERS, type Character } from '../../core/rules/characters';
import type { Seat } from '../../core/rules/commands';
import type { Needs } from '../career/services';
import { pickCharacter } from '../menus/captain-face';
import type { Match } from './match';

export class FacePicker {
  character: Character;
  private readonly cast: readonly Character[];

  constructor(
    private readonly match: Match,
    private readonly seat: Seat,
    private readonly services: Needs<'settings' | 'venue'>,
  ) {
    this.cast = castOf(match.publicView.captains);
    this.character = at(this.cast, seat);
  }

  /** Those who have placed have had their pick. Anyone else can still be given another character. */
  turn(step: number): void {
    const taken = this.cast.filter((_, seat) => at(this.match.publicView.captains, seat).afloat);
    const free = CHARACTERS.filter((character) => !taken.includes(character));
    this.character = cycle(free, this.character, step);
  }

  /** Writes a new pick into the game, and keeps it for the next. */
  settle(): void {
    const { match, seat, character, services } = this;
    if (character === this.cast[seat]) return;
    const { name, level } = at(match.publicView.captains, seat);
    void match.session.submit({ kind: 'seat-change', seat, captain: { name, level, character } });
    if (services.venue.has('history')) pickCharacter(services, seat, character);
  }
}
