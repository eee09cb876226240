// How each captain stands in a party round, as a card and in words.

import { at } from '../../../core/lists';
import type { Character } from '../../../core/rules/characters';
import type { Seat } from '../../../core/rules/commands';
import type { View } from '../../../core/rules/view';
import { isArmed } from '../../../core/rules/weapons';
import { inRow, shownName, text } from '../../../core/text';
import { killsOf } from '../../match/battle/party-news';

export interface Crew {
  readonly seat: Seat;
  readonly character: Character;
  readonly name: string;
  readonly isBot: boolean;
  /** `null` where they are without end. */
  readonly lives: number | null;
  readonly kills: number;
  /** `null` with no weapon to spend them on. */
  readonly charges: number | null;
  readonly isOnTurn: boolean;
}

export function crewOf(view: View, characters: readonly Character[], onTurn: Seat): Crew[] {
  return view.captains.map(({ name, level, lives, charges, forces }, seat) => ({
    seat,
    character: at(characters, seat),
    name: shownName(name),
    isBot: level !== null,
    lives: view.party?.mode === 'most-kills' ? null : lives,
    kills: killsOf(view, seat),
    charges: lives && isArmed(forces.fleet) ? charges : null,
    isOnTurn: seat === onTurn,
  }));
}

export function describeCrew({ name, isBot, lives, kills, charges, isOnTurn }: Crew): string {
  const facts = [
    isBot && text.playerSetup.bot,
    lives === 0 ? text.party.lifeboat : lives && text.party.lives({ count: lives }),
    text.party.kills({ count: kills }),
    charges !== null && text.arsenal.charges({ count: charges }),
    isOnTurn && text.party.onTurn,
  ];
  return text.common.option({ label: name, value: inRow(facts.filter((fact) => typeof fact === 'string')) });
}
