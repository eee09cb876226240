// The score of a run of rematches: games won, by seat.
import type { Seat } from '../rules/commands';

export type Series = readonly number[];

export const NEW_SERIES: Series = [0, 0];

/** The score with one more game in it. A game that has no winner yet adds nothing. */
export const withWin = (series: Series, winner: Seat | null): Series =>
  series.map((wins, seat) => wins + Number(seat === winner));
