// Loads a game by running its record through the referee again.
// Gives the game's state or a view of it, or a refusal that names the first illegal move.
import { applyCommand } from '../referee/referee';
import { createState, type GameState } from '../referee/state';
import { viewFor } from '../referee/views';
import { ok, refuse, type Result } from '../result';
import { seatName } from '../rules/naming';
import type { GameRecord } from '../rules/record';
import type { View, Viewer } from '../rules/view';

/** The state after the last entry. No view is built on the way, so the cost follows the record's length. */
export function replay({ header, entries }: GameRecord): Result<GameState> {
  // The referee knows nothing of characters, so it is given their names.
  const seats = header.seats.map((seat, place) =>
    seat.character ? { ...seat, name: seatName(header.seats, place) } : seat,
  );
  const state = createState({ ...header, seats });
  for (const [index, entry] of entries.entries()) {
    const applied = applyCommand(state, entry);
    if (!applied.ok) return refuse('illegal-move', index + 1, applied);
  }
  return ok(state);
}

/** How the game stands for one viewer after the last entry. */
export function replayView(record: GameRecord, viewer: Viewer): Result<View> {
  const state = replay(record);
  return state.ok ? ok(viewFor(state.value, viewer)) : state;
}
