// When the clocks of a timed game run out, and which move is then made for the player.
import { timeOutShot } from '../../core/ai/levels';
import { at } from '../../core/lists';
import { CLOCKS } from '../../core/protocol/terms';
import { isOwedFleet } from '../../core/referee/state';
import { viewFor } from '../../core/referee/views';
import { unwrap } from '../../core/result';
import { otherSeat, type Seat } from '../../core/rules/commands';
import { rulesFor } from '../../core/rules/forces';
import { randomLayout } from '../../core/rules/random-layout';
import { freshRandom } from '../random';
import type { NewEntry } from './entries';
import type { Game } from './match-state';
import type { MatchMetadata } from './metadata';

/** When the time for placing, or for this turn, runs out. */
export function clockEnd({ state, clockFrom }: Game): number {
  return clockFrom + (state.phase === 'placing' ? CLOCKS.placeMs : CLOCKS.turnMs);
}

/** `Infinity` for a player who is here. */
export function absenceEnd(game: Game, metadata: MatchMetadata, seat: Seat): number {
  return (metadata.awaySince(game, seat) ?? Infinity) + CLOCKS.absenceMs;
}

/** The earliest of the clock's end and either player's forfeit. */
export function nextDeadline(game: Game, metadata: MatchMetadata): number {
  return Math.min(clockEnd(game), absenceEnd(game, metadata, 0), absenceEnd(game, metadata, 1));
}

/** What the next deadline does. Of two who have been away equally long, the one to move forfeits. */
export function entryAtDeadline(game: Game, metadata: MatchMetadata): NewEntry {
  const { state } = game;
  const due = nextDeadline(game, metadata);
  const absent = [state.turn, otherSeat(state.turn)].find((seat) => absenceEnd(game, metadata, seat) === due);
  if (absent !== undefined) return { kind: 'move', command: { kind: 'resign', seat: absent }, forfeit: 'absence' };

  if (state.phase === 'placing') {
    const seat = state.seats.findIndex(isOwedFleet);
    const layout =
      metadata.draftOf(game, seat) ??
      unwrap(randomLayout(rulesFor(state.rules, at(state.seats, seat).forces), freshRandom()));
    return { kind: 'move', command: { kind: 'place', seat, layout: [...layout] } };
  }

  const seat = state.turn;
  if (at(game.timeOuts, seat) + 1 >= CLOCKS.timeOutsToForfeit)
    return { kind: 'move', command: { kind: 'resign', seat }, forfeit: 'time-outs' };
  return { kind: 'move', command: timeOutShot(viewFor(state, 'public'), seat, otherSeat(seat), freshRandom()) };
}
