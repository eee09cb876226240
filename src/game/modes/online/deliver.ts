// Sends what waits in one ticket, over a connection of its own. Loaded on first use, with Socket.IO.

import { done, ok, type Result } from '../../../core/result';
import { otherSeat } from '../../../core/rules/commands';
import type { Site } from '../../platform/site';
import { callOnce } from './connection';
import { isGone, type MoveRequest } from './pending';
import type { Ticket } from './tickets';

/** These say nothing about the move itself, so it is worth sending again. */
const TRANSIENT = new Set([
  'no-answer',
  'offline',
  'bad-answer',
  'older-client',
  'newer-client',
  'not-attending',
  'store-down',
  'server-fault',
  'too-fast',
  'too-much-work',
]);

export interface Verdict {
  readonly move: MoveRequest;
  readonly answer: Result<unknown>;
}

/** Gives the seat up. A match that is gone needs no telling. */
export function sendLeave(site: Site, { code, token }: Ticket): Promise<Result<unknown>> {
  return callOnce(site, async (connection) => {
    const attended = await connection.ask('attend', { code, token });
    const left = attended.ok ? await connection.ask('leave', {}) : attended;
    return isGone(left) ? done : left;
  });
}

/** Gives the server's verdict on each move that it judged. The others are still to be sent. */
export function sendMoves(site: Site, { code, token, seat, unsent }: Ticket): Promise<Result<Verdict[]>> {
  return callOnce(site, async (connection) => {
    const seen = await connection.ask('look', { code, token });
    if (!seen.ok) return seen;
    const { table, game } = seen.value;
    // Attending would pass for the player's return, and start a clock that they know nothing of.
    const startsClock =
      table.isTimed &&
      table.clockMs === null &&
      game?.view.phase !== 'over' &&
      table.seats[otherSeat(seat)]?.presence === 'here';
    if (startsClock && !unsent.some(({ command }) => command.kind === 'resign')) return ok([]);

    const attended = await connection.ask('attend', { code, token });
    if (!attended.ok) return attended;
    const verdicts: Verdict[] = [];
    for (const move of unsent) {
      const answer = await connection.ask('move', move);
      if (!answer.ok && TRANSIENT.has(answer.code)) break;
      verdicts.push({ move, answer });
    }
    return ok(verdicts);
  });
}
