// The whole state of one game, secrets included. It never leaves the referee.
import type { Captain, Report, Seat } from '../rules/commands';
import { forcesOf, rulesFor, type Forces } from '../rules/forces';
import type { Header } from '../rules/record';
import type { SharedRules } from '../rules/rule-set';
import type { Decider, Phase } from '../rules/view';
import { Board } from './board';

export interface SeatState {
  captain: Captain;
  readonly forces: Forces;
  board: Board;
  lives: number;
  charges: number;
  hasCharged: boolean;
  /** How many more moves keep the turn. */
  extraShots: number;
  /** Those that are over. */
  turns: number;
  plainMisses: number;
  missiles: number;
  shots: number;
  hits: number;
  /** One weapon can hit several. */
  squaresHit: number;
  kills: number;
  streak: number;
  longestStreak: number;
}

export interface GameState {
  readonly rules: SharedRules;
  readonly seats: readonly SeatState[];
  readonly reports: Report[];
  readonly starter: Seat;
  readonly party: Header['party'];
  readonly objective: Header['objective'];
  isLastLap: boolean;
  phase: Phase;
  turn: Seat;
  winners: readonly Seat[];
  decider: Decider | null;
}

/** A game in which nothing has happened yet. */
export function createState({ rules, seats, starter, lives, party, objective }: Header): GameState {
  const tally = {
    charges: 0,
    extraShots: 0,
    turns: 0,
    plainMisses: 0,
    missiles: 0,
    shots: 0,
    hits: 0,
    squaresHit: 0,
    kills: 0,
    streak: 0,
    longestStreak: 0,
  };
  const { sea: _sea, fleet: _fleet, ...shared } = rules;
  const seatFor = ({ name, level, character, ...own }: Header['seats'][number]) => {
    const forces = forcesOf(rules, own);
    return {
      captain: { name, level, ...(character && { character }) },
      forces,
      board: new Board(rulesFor(shared, forces)),
      lives,
      hasCharged: false,
      ...tally,
    };
  };
  return {
    rules: shared,
    seats: seats.map(seatFor),
    reports: [],
    phase: 'placing',
    turn: starter,
    starter,
    party,
    objective,
    isLastLap: false,
    winners: [],
    decider: null,
  };
}

/** Still in the game, with a fleet to fire at. */
export const isAfloat = (seat: SeatState): boolean => seat.lives > 0 && seat.board.shipsAfloat > 0;

/** Still in the game, but yet to place a first fleet or be dealt the next. */
export const isOwedFleet = ({ lives, board, forces }: SeatState): boolean =>
  lives > 0 && board.shipsAfloat === 0 && forces.fleet.length > 0;
