// Play: the requests of a connection that attends a match.
// Takes a visitor and a parsed request; gives the answer, after any news that it causes.
import { at } from '../../core/lists';
import type { Answer } from '../../core/protocol/replies';
import type { Request } from '../../core/protocol/requests';
import { awaitsFleet } from '../../core/referee/state';
import { done, ok, refuse, type Result } from '../../core/result';
import type { Seat } from '../../core/rules/commands';
import { checkLayout } from '../../core/rules/layout';
import { decideMove, decideRematch, numberOf } from '../match/decisions';
import type { LiveMatch } from '../match/live-match';
import { tableOf } from '../match/reports';
import type { Services } from '../services';
import type { Visitor } from './visitor';

/** Runs a task in the turn of the visitor's match, if they have a seat in one. */
function atSeat<T>({ place }: Visitor, task: (match: LiveMatch, seat: Seat) => Promise<Result<T>>): Promise<Result<T>> {
  if (!place) return Promise.resolve(refuse('not-attending'));
  const { match, seat } = place;
  if (seat === null) return Promise.resolve(refuse('not-your-seat'));
  return match.inTurn(() => match.journal.refusal ?? task(match, seat));
}

export function move(visitor: Visitor, request: Request<'move'>): Promise<Result<Answer<'move'>>> {
  return atSeat(visitor, async ({ journal, state }, seat) => {
    if (request.command.kind === 'place') visitor.chargeFor(state.rules);
    const moved = await journal.commit(() => decideMove(state, seat, request));
    if (!moved.ok) return moved;
    const number = state.game && numberOf(state.game, request);
    return number ? ok({ number }) : refuse('out-of-step');
  });
}

/** An illegal layout is refused, and the last legal one stands. One that comes after the fleet is placed is dropped. */
export function draft(visitor: Visitor, request: Request<'draft'>): Promise<Result> {
  return atSeat(visitor, async ({ journal, state, notes }, seat) => {
    if (state.game?.header.id !== request.game) await journal.catchUp();
    const { game } = state;
    if (game?.header.id !== request.game) return refuse('out-of-step');
    if (game.state.phase !== 'placing' || !awaitsFleet(at(game.state.seats, seat))) return done;
    const legal = checkLayout(state.rules, request.layout);
    if (legal.ok) await notes.keepDraft(game, seat, request.layout);
    return legal;
  });
}

export function emote(visitor: Visitor, request: Request<'emote'>, { relay }: Services): Promise<Result> {
  return atSeat(visitor, async ({ code, emotes, audience }, seat) => {
    if (!at(emotes, seat).take()) return refuse('too-many-emotes');
    const news = { seat, emote: request.emote };
    audience.tell('emote', () => news);
    relay.send({ kind: 'emote', code, news });
    return done;
  });
}

export function rematch(visitor: Visitor, { game }: Request<'rematch'>, { limits }: Services): Promise<Result> {
  return atSeat(visitor, ({ journal, state, notes }, seat) => {
    visitor.chargeFor(state.rules);
    return journal.commit(() => decideRematch(state, seat, game, limits.movesPerMatch, notes.areBothHere));
  });
}

export async function pulse({ place }: Visitor): Promise<Result<Answer<'pulse'>>> {
  if (!place) return refuse('not-attending');
  const { match } = place;
  return match.inTurn(async () => {
    await match.refresh();
    const { game } = match.state;
    const answer = { game: game?.header.id ?? null, number: game?.moves.length ?? 0, table: tableOf(match) };
    return match.journal.refusal ?? ok(answer);
  });
}
