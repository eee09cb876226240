// Crew: how each captain stands in a party round, and what a shot has changed about that.
// Takes public views; gives a card for each captain, and news in words.

import { at } from '../../../core/lists';
import type { Character } from '../../../core/party/settings';
import type { Seat } from '../../../core/rules/commands';
import type { View } from '../../../core/rules/view';
import * as text from '../../../core/text';

export interface Crew {
  readonly seat: Seat;
  readonly character: Character;
  readonly name: string;
  readonly isBot: boolean;
  /** `null` where they are without end. */
  readonly lives: number | null;
  readonly kills: number;
  readonly isOnTurn: boolean;
}

const killsOf = (view: View, seat: Seat) => view.party?.feats[seat]?.kills ?? 0;

export function crewOf(view: View, characters: readonly Character[], onTurn: Seat): Crew[] {
  return view.captains.map(({ name, level, lives }, seat) => ({
    seat,
    character: at(characters, seat),
    name,
    isBot: level !== null,
    lives: view.party?.mode === 'most-kills' ? null : lives,
    kills: killsOf(view, seat),
    isOnTurn: seat === onTurn,
  }));
}

export function describeCrew({ name, isBot, lives, kills, isOnTurn }: Crew): string {
  const facts = [
    isBot && text.playerSetup.bot,
    lives === 0 ? text.party.lifeboat : lives && text.party.lives(lives),
    text.party.kills(kills),
    isOnTurn && text.party.onTurn,
  ];
  return text.party.captain(
    name,
    facts.filter((fact) => typeof fact === 'string'),
  );
}

/** Kills, and fleets lost. Empty if there were none. */
export function newsOf(before: View, after: View): string {
  const kills = after.captains.flatMap(({ name }, seat) =>
    killsOf(after, seat) > killsOf(before, seat) ? [text.party.kill(name)] : [],
  );
  const losses = after.captains.flatMap(({ name, afloat, lives }, seat) => {
    if (afloat || !at(before.captains, seat).afloat) return [];
    return [
      after.party?.mode === 'most-kills'
        ? text.party.lostFleet(name)
        : lives
          ? text.party.lostLife(name)
          : text.party.isOut(name),
    ];
  });
  return [...kills, ...losses].join(' ');
}
