// What a player has done on one date's sea, and which of two such accounts stands.
import * as v from 'valibot';
import { leaders } from '../lists';
import { listOf, timestamp, whole } from '../rules/schemas';
import { isDate } from './dates';

/** This miss loses the day. */
export const LOSING_MISS = 3;
const MOST_SQUARES = 100;
const MOST_MOVES = 1000;

const square = whole(0, MOST_SQUARES - 1);
export const DateSchema = v.pipe(v.string(), v.check(isDate));

export const DaySchema = v.object({
  /** The local date when it was first opened, and how many minutes the clock was then ahead of UTC. */
  begunOn: DateSchema,
  offset: v.number(),
  /** In order: the squares fired at, by their index, and the hints. */
  moves: listOf(v.union([square, v.literal('hint')]), 0, MOST_MOVES),
  misses: whole(0, MOST_SQUARES),
  pencil: listOf(square, 0, MOST_SQUARES),
  /** Grows with every change, a pencil mark too. */
  changes: whole(0, Number.MAX_SAFE_INTEGER),
  /** `moves` is how many of them it took. The rest were practice. */
  result: v.nullable(v.object({ isWon: v.boolean(), at: timestamp, moves: whole(0, MOST_MOVES) })),
});
export type Day = v.InferOutput<typeof DaySchema>;

/** By date. */
export type Days = Readonly<Record<string, Day>>;

/** Whether one account has all the moves of another, and perhaps more. */
export const goesOnFrom = (later: Day, earlier: Day): boolean =>
  earlier.moves.every((move, place) => later.moves[place] === move);

/** The earlier result stands. Without one, or with the same one, no miss is taken back, and then the further stands. */
export function standingDay(first: Day, second: Day): Day {
  const claim = ({ result, misses, moves, changes }: Day) => [
    result ? -result.at : -Infinity,
    misses,
    moves.length,
    changes,
  ];
  return leaders([first, second], claim).includes(0) ? first : second;
}

export function mergeDays(first: Days, second: Days): Days {
  const both = Object.entries(second).map(([date, day]) => [date, standingDay(first[date] ?? day, day)] as const);
  return { ...first, ...Object.fromEntries(both) };
}
