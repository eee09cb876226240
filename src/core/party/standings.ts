// Standings: a party's score, worked out from the last views of its rounds.
// Takes those views; gives each captain's totals, who leads, and the awards.

import { at, leaders, sum } from '../lists';
import type { Seat } from '../rules/commands';
import { accuracy, type View } from '../rules/view';

export interface Totals {
  readonly roundsWon: number;
  readonly kills: number;
  readonly missiles: number;
  readonly shots: number;
  readonly hits: number;
  readonly longestStreak: number;
}

const MERITS = {
  sharpshooter: accuracy,
  shipwrecker: (totals: Totals) => totals.kills,
  streak: (totals: Totals) => (totals.longestStreak > 1 ? totals.longestStreak : 0),
  fishFeeder: (totals: Totals) => totals.shots - totals.hits,
};
export type Award = keyof typeof MERITS;

/** By seat. A shared round counts for each who shares it. */
export function totalsOf(rounds: readonly View[]): Totals[] {
  return at(rounds, 0).captains.map((_, seat) => {
    const tallies = rounds.map((round) => at(round.captains, seat));
    const feats = rounds.flatMap((round) => round.party?.feats[seat] ?? []);
    return {
      roundsWon: rounds.filter((round) => round.party?.winners.includes(seat)).length,
      kills: sum(feats.map((feat) => feat.kills)),
      missiles: sum(tallies.map((tally) => tally.missiles)),
      shots: sum(tallies.map((tally) => tally.shots)),
      hits: sum(tallies.map((tally) => tally.hits)),
      longestStreak: Math.max(0, ...feats.map((feat) => feat.longestStreak)),
    };
  });
}

/** Most rounds, then most kills; after that it is shared. */
export const championsOf = (totals: readonly Totals[]): Seat[] => leaders(totals, (own) => [own.roundsWon, own.kills]);

/** By seat. An award that everybody would get is not given. */
export function awardsOf(totals: readonly Totals[]): Award[][] {
  const holders = (award: Award) => leaders(totals, (own) => [MERITS[award](own)]);
  const given = (Object.keys(MERITS) as Award[]).filter((award) => holders(award).length < totals.length);
  return totals.map((_, seat) => given.filter((award) => holders(award).includes(seat)));
}
