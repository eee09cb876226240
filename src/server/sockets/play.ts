// Handles the requests of a connection that attends a match. Any news that one causes is sent before its answer.
import { at } from '../../core/lists';
import type { Answer } from '../../core/protocol/replies';
import type { Request } from '../../core/protocol/requests';
import { isOwedFleet } from '../../core/referee/state';
import { done, ok, refuse, type Result } from '../../core/result';
import type { Seat } from '../../core/rules/commands';
import { checkLayout } from '../../core/rules/layout';
import { decideMove, decideRematch, numberOf } from '../match/decisions';
import type { LiveMatch } from '../match/live-match';
import { tableOf } from '../match/payloads';
import type { Services } from '../services';
import type { Connection } from './connection';

/** Runs a task in the task queue of the connection's match, if they have a seat in one. */
function atSeat<T>(
  connection: Connection,
  task: (match: LiveMatch, seat: Seat) => Promise<Result<T>>,
): Promise<Result<T>> {
  const { place } = connection;
  if (!place) return Promise.resolve(refuse('not-attending'));
  const { match, seat } = place;
  if (seat === null) return Promise.resolve(refuse('not-your-seat'));
  // The seat may be moved while the task waits.
  return match.enqueue(() =>
    connection.place ? (match.journal.refusal ?? task(match, seat)) : refuse('not-attending'),
  );
}

export function move(connection: Connection, request: Request<'move'>): Promise<Result<Answer<'move'>>> {
  return atSeat(connection, async ({ journal, state }, seat) => {
    if (request.command.kind === 'place') connection.chargeFor(state.rules);
    const moved = await journal.commit(() => decideMove(state, seat, request));
    if (!moved.ok) return moved;
    const number = state.game && numberOf(state.game, request);
    return number ? ok({ number }) : refuse('out-of-step');
  });
}

/** An illegal layout is refused, and the last legal one stands. One that comes after the fleet is placed is dropped. */
export function draft(connection: Connection, request: Request<'draft'>): Promise<Result> {
  return atSeat(connection, async ({ journal, state, metadata }, seat) => {
    if (state.game?.header.id !== request.game) await journal.catchUp();
    const { game } = state;
    if (game?.header.id !== request.game) return refuse('out-of-step');
    if (game.state.phase !== 'placing' || !isOwedFleet(at(game.state.seats, seat))) return done;
    const legal = checkLayout(state.rules, request.layout);
    if (legal.ok) await metadata.keepDraft(game, seat, request.layout);
    return legal;
  });
}

export function emote(connection: Connection, request: Request<'emote'>, { relay }: Services): Promise<Result> {
  return atSeat(connection, async ({ code, emotes, audience }, seat) => {
    if (!at(emotes, seat).take()) return refuse('too-many-emotes');
    const news = { seat, emote: request.emote };
    audience.tell('emote', () => news);
    relay.send({ kind: 'emote', code, news });
    return done;
  });
}

export function rematch(connection: Connection, { game }: Request<'rematch'>, { limits }: Services): Promise<Result> {
  return atSeat(connection, ({ journal, state, metadata }, seat) => {
    connection.chargeFor(state.rules);
    return journal.commit(() => decideRematch(state, seat, game, limits.movesPerMatch, metadata.areBothHere));
  });
}

export async function pulse({ place }: Connection): Promise<Result<Answer<'pulse'>>> {
  if (!place) return refuse('not-attending');
  const { match } = place;
  return match.enqueue(async () => {
    await match.refresh();
    const { game } = match.state;
    const answer = { game: game?.header.id ?? null, number: game?.moves.length ?? 0, table: tableOf(match) };
    return match.journal.refusal ?? ok(answer);
  });
}
