// What the computer is given in a duel against one person: a way to pledge its fleet, and what it knows of theirs.
import { learnHabits } from '../../../core/ai/habits';
import type { PastFleet } from '../../../core/ai/history';
import { isHunch } from '../../../core/ai/hunch';
import { at } from '../../../core/lists';
import type { BotMeans } from '../../../core/match/bot';
import type { JobInput, Think } from '../../../core/match/thinking';
import { otherSeat, type Level } from '../../../core/rules/commands';
import type { Coord } from '../../../core/rules/coordinates';
import type { RuleSet } from '../../../core/rules/rule-set';
import { captainId } from '../../career/captains';
import type { Needs } from '../../career/services';
import type { Platform } from '../../platform/platform';
import { pledgeFor } from '../../results/fair-play';

/** The games that a person has won against a level, and those that it has won. */
export function winsAgainst({ captains }: Needs<'captains'>, name: string, level: Level): number[] {
  const file = captains.list.find((other) => captainId(other.name) === captainId(name));
  const { games = 0, wins = 0 } = file?.tallies[level] ?? {};
  return [wins, games - wins];
}

/** Watches the Admiral think, to tell afterwards whether its latest shot was a hunch. */
export function watchHunches(thinker: Think, rules: RuleSet): { think: Think; isHunch: (cell: Coord) => boolean } {
  let latest: JobInput<'move'> | null = null;
  return {
    think: (job, input) => {
      if (job === 'move') latest = input as JobInput<'move'>;
      return thinker(job, input);
    },
    isHunch: (cell) =>
      latest?.habits !== undefined &&
      isHunch(cell, at(latest.view.captains, otherSeat(latest.seat)).sea, rules, latest.habits),
  };
}

export function opponentMeans(
  platform: Platform,
  think: Think,
  rules: RuleSet,
  pastFleets: readonly PastFleet[],
): (level: Level) => BotMeans {
  return (level) => ({
    think,
    pledge: pledgeFor(platform, rules),
    habits: level === 'admiral' ? learnHabits(pastFleets, rules) : undefined,
  });
}
