// Deadlines: when the clocks of a timed game run out, and what is then done for the player.
// Takes a game and its notes; gives readings of the match clock, and the deed that an expiry calls for.
import { timeOutShot } from '../../core/ai/levels';
import { at } from '../../core/lists';
import { CLOCKS } from '../../core/protocol/terms';
import { awaitsFleet } from '../../core/referee/state';
import { viewFor } from '../../core/referee/views';
import { unwrap } from '../../core/result';
import type { Seat } from '../../core/rules/commands';
import { randomLayout } from '../../core/rules/random-layout';
import { freshRandom } from '../chance';
import type { Deed } from './entries';
import type { Game } from './match-state';
import type { Notes } from './notes';

/** When the time for placing, or for this turn, runs out. */
export function clockEnd({ state, clockFrom }: Game): number {
  return clockFrom + (state.phase === 'placing' ? CLOCKS.placeMs : CLOCKS.turnMs);
}

/** `Infinity` for a player who is here. */
export function absenceEnd(game: Game, notes: Notes, seat: Seat): number {
  return (notes.awaySince(game, seat) ?? Infinity) + CLOCKS.absenceMs;
}

/** The earliest of the clock's end and either player's forfeit. */
export function nextDeadline(game: Game, notes: Notes): number {
  return Math.min(clockEnd(game), absenceEnd(game, notes, 0), absenceEnd(game, notes, 1));
}

/** What the next deadline does. Of two who have been away equally long, the one to move forfeits. */
export function deedAtDeadline(game: Game, notes: Notes): Deed {
  const { state } = game;
  const due = nextDeadline(game, notes);
  const absent = [state.turn, 1 - state.turn].find((seat) => absenceEnd(game, notes, seat) === due);
  if (absent !== undefined) return { kind: 'move', command: { kind: 'resign', seat: absent }, forfeit: 'absence' };

  if (state.phase === 'placing') {
    const seat = state.seats.findIndex(awaitsFleet);
    const layout = notes.draftOf(game, seat) ?? unwrap(randomLayout(state.rules, freshRandom()));
    return { kind: 'move', command: { kind: 'place', seat, layout: [...layout] } };
  }

  const seat = state.turn;
  if (at(game.timeOuts, seat) + 1 >= CLOCKS.timeOutsToForfeit)
    return { kind: 'move', command: { kind: 'resign', seat }, forfeit: 'time-outs' };
  return { kind: 'move', command: timeOutShot(viewFor(state, 'public'), seat, 1 - seat, freshRandom()) };
}
