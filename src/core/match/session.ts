// Session: the one channel through which screens and bots reach a game, wherever its referee runs.
// Takes commands; gives numbered views and events to each viewer who watches.
import type { Result } from '../result';
import type { Command, GameEvent } from '../rules/commands';
import type { GameRecord } from '../rules/record';
import type { View, Viewer } from '../rules/view';
import type { Stop } from '../signal';

export interface Update {
  /** How many commands the game has accepted so far. */
  readonly number: number;
  readonly events: readonly GameEvent[];
  /** The game after those events. */
  readonly view: View;
}

export interface Session {
  /** As far as this side has it. */
  readonly record: GameRecord | null;
  submit(command: Command): Promise<Result>;
  /** The listener hears the present view at once, with no events, and then every change in order. */
  watch(viewer: Viewer, listener: (update: Update) => void): Stop;
}
