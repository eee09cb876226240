// What a player has done in an online match that the server has not confirmed yet.

import type { Request } from '../../../core/protocol/requests';
import type { Refusal, Result } from '../../../core/result';
import type { Command } from '../../../core/rules/commands';
import { midSentence, text } from '../../../core/text';
import type { Ticket } from './tickets';

type PendingKind = keyof typeof text.pending.kinds;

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
  if (command.kind === 'scan' || command.kind === 'weapon') return command.kind;
  return command.kind === 'place' ? 'fleet' : 'resignation';
}

/** The last thing in a ticket that waits to be sent, if any does. */
export function pendingIn({ leaving, unsent, isMissing }: Ticket): PendingKind | null {
  const last = isMissing ? undefined : unsent.at(-1);
  return leaving ?? (last ? pendingKind(last.command) : null);
}

/** Two moves of one kind at one point of a game count as the same, since only one of them can be made. */
export function withoutMoves(moves: readonly MoveRequest[], gone: readonly MoveRequest[]): MoveRequest[] {
  const keyOf = ({ game, after, command }: MoveRequest) => [game, after, command.kind].join();
  const keys = new Set(gone.map(keyOf));
  return moves.filter((move) => !keys.has(keyOf(move)));
}

const GONE = new Set(['no-such-match', 'not-your-seat', 'invitation-withdrawn', 'seat-moved']);

/** The server has no such match, or no seat in it for this token. */
export const isGone = (answer: Result<unknown>): boolean => !answer.ok && GONE.has(answer.code);

/** Nothing has answered, so it is worth asking again later. */
export const isUnreachable = ({ code }: Refusal): boolean => ['offline', 'server-silent', 'no-answer'].includes(code);

export const pendingTitle = (kind: PendingKind): string => text.pending.title({ deed: text.pending.kinds[kind] });
export const pendingNote = (kind: PendingKind): string =>
  text.pending.waits({ deed: midSentence(text.pending.kinds[kind]) });
