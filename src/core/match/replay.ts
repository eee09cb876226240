// Loads a game by running its record through the referee again.
// Gives the game's state or a view of it, or a refusal that names the first illegal move.
import { applyCommand } from '../referee/referee';
import { createState, type GameState } from '../referee/state';
import { viewFor } from '../referee/views';
import { ok, refuse, type Result } from '../result';
import type { GameRecord } from '../rules/record';
import type { View, Viewer } from '../rules/view';

/** The state after the last entry. No view is built on the way, so the cost follows the record's length. */
export function replay({ header, entries }: GameRecord): Result<GameState> {
  const state = createState(header);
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
