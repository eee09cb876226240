// Streaks are never stored. They are counted afresh from the days' results, so no clock can erase one.
import { at } from '../lists';
import { daysBetween } from './dates';
import type { Day, Days } from './day';

/** In minutes. A traveller whose clock leaps this far ahead has crossed the date line, and may never have had a date. */
const DATE_LINE = 12 * 60;

interface Moment {
  readonly date: string;
  /** How many minutes the clock is ahead of UTC. */
  readonly offset: number;
}

/** A sea counts for its date if it was begun on that date. */
export const isOnTime = (date: string, day: Day): boolean => day.begunOn === date;

const follows = (earlier: Moment, later: Moment) =>
  daysBetween(earlier.date, later.date) <= (later.offset - earlier.offset >= DATE_LINE ? 2 : 1);

/** The days won in a row up to now, which today need not be among yet, and the most that there have ever been. */
export function streaksOf(days: Days, now: Moment): { current: number; best: number } {
  const counted = Object.entries(days)
    .flatMap(([date, day]) => (isOnTime(date, day) && day.result ? [{ date, ...day, ...day.result }] : []))
    .sort((a, b) => daysBetween(b.date, a.date));
  const runs: Moment[][] = [];
  let current: Moment[] = [];
  for (const day of counted) {
    const last = current.at(-1);
    if (!day.isWon || (last && !follows(last, day))) current = [];
    if (day.isWon && !current.length) runs.push(current);
    if (day.isWon) current.push(day);
  }
  const isLostSince = ({ date }: Moment) =>
    counted.some((day) => !day.isWon && day.date > date && day.date <= now.date);
  // After a flight to the west, a run can reach past today.
  const isAlive = (run: readonly Moment[]) => {
    const last = at(run, run.length - 1);
    return follows(last, now) && daysBetween(now.date, at(run, 0).date) <= 1 && !isLostSince(last);
  };
  return { current: runs.findLast(isAlive)?.length ?? 0, best: Math.max(0, ...runs.map((run) => run.length)) };
}
