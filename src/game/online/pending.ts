// What a player has done in an online match that the server has not confirmed yet.

import type { Request } from '../../core/protocol/requests';
import type { Command } from '../../core/rules/commands';
import type { PendingKind } from '../../core/text';

/** A move as it goes to the server. Sending it twice is safe: it takes effect once. */
export type MoveRequest = Request<'move'>;

/** This captain's unconfirmed moves, oldest first: at most a fleet or a turn, and then a resignation. */
export interface PendingMoves {
  readonly pending: readonly Command[];
  /** The same, but only once they have been held up for long enough to say so. */
  readonly delayed: readonly Command[];
}

export function pendingKind(command: Command): PendingKind {
  if (command.kind === 'fire') return command.cells.length > 1 ? 'salvo' : 'shot';
  return command.kind === 'scan' ? 'scan' : command.kind === 'place' ? 'fleet' : 'resignation';
}
