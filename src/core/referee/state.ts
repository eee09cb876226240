// Game state: the whole truth of one game, secrets included. It never leaves the referee.
// Takes a header; gives the state before any fleet is placed, and the phase that a state is in.
import type { Captain, Report, Seat } from '../rules/commands';
import type { Header } from '../rules/record';
import type { RuleSet } from '../rules/rule-set';
import type { Phase } from '../rules/view';
import { Board } from './board';

export interface SeatState {
  captain: Captain;
  board: Board;
  lives: number;
  missiles: number;
  shots: number;
  hits: number;
}

export interface GameState {
  readonly rules: RuleSet;
  readonly seats: readonly SeatState[];
  readonly reports: Report[];
  phase: Phase;
  turn: Seat;
  winner: Seat | null;
}

/** A game in which nothing has happened yet. */
export function createState({ rules, seats, starter, lives }: Header): GameState {
  return {
    rules,
    seats: seats.map((captain) => ({ captain, board: new Board(rules), lives, missiles: 0, shots: 0, hits: 0 })),
    reports: [],
    phase: 'placing',
    turn: starter,
    winner: null,
  };
}

/** Still in the game, with a fleet to fire at. */
export const isAfloat = (seat: SeatState): boolean => seat.lives > 0 && seat.board.shipsAfloat > 0;

/** Still in the game, but yet to place a first fleet or be dealt the next. */
export const awaitsFleet = (seat: SeatState): boolean => seat.lives > 0 && seat.board.shipsAfloat === 0;
