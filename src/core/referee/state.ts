// Game state: the whole truth of one game, secrets included. It never leaves the referee.
// Takes a header; gives the state before any fleet is placed, and whether a seat has a fleet or awaits one.
import type { Captain, Report, Seat } from '../rules/commands';
import type { Header } from '../rules/record';
import type { RuleSet } from '../rules/rule-set';
import type { Decider, Phase } from '../rules/view';
import { Board } from './board';

export interface SeatState {
  captain: Captain;
  board: Board;
  lives: number;
  missiles: number;
  shots: number;
  hits: number;
  kills: number;
  streak: number;
  longestStreak: number;
}

export interface GameState {
  readonly rules: RuleSet;
  readonly seats: readonly SeatState[];
  readonly reports: Report[];
  readonly starter: Seat;
  readonly party: Header['party'];
  isLastLap: boolean;
  phase: Phase;
  turn: Seat;
  winners: readonly Seat[];
  decider: Decider | null;
}

/** A game in which nothing has happened yet. */
export function createState({ rules, seats, starter, lives, party }: Header): GameState {
  const tally = { missiles: 0, shots: 0, hits: 0, kills: 0, streak: 0, longestStreak: 0 };
  return {
    rules,
    seats: seats.map((captain) => ({ captain, board: new Board(rules), lives, ...tally })),
    reports: [],
    phase: 'placing',
    turn: starter,
    starter,
    party,
    isLastLap: false,
    winners: [],
    decider: null,
  };
}

/** Still in the game, with a fleet to fire at. */
export const isAfloat = (seat: SeatState): boolean => seat.lives > 0 && seat.board.shipsAfloat > 0;

/** Still in the game, but yet to place a first fleet or be dealt the next. */
export const awaitsFleet = (seat: SeatState): boolean => seat.lives > 0 && seat.board.shipsAfloat === 0;
