// Decides what a player's request means for a match, without changing it.
// Gives the entry to store, `null` if the request has already taken effect, or a refusal.
import { isDeepStrictEqual } from 'node:util';
import type { Request } from '../../core/protocol/requests';
import { checkCommand } from '../../core/referee/legality';
import { ok, refuse, type Refusal, type Result } from '../../core/result';
import type { Command, Seat } from '../../core/rules/commands';
import { MOVE_KINDS } from '../../core/rules/moves';
import { LEASE_MS } from '../cluster';
import { drawGame } from '../random';
import type { NewEntry, NewGame, Player } from './entries';
import type { Game, MatchState } from './match-state';

export type Decision = Result<NewEntry | null>;

const PLAYERS_MOVES: readonly Command['kind'][] = ['place', ...MOVE_KINDS, 'weapon', 'resign'];

/** The move's number, if the game has had it. A fleet is placed in the first two moves, and a resignation is the last. */
export function numberOf({ moves }: Game, { after, command }: Request<'move'>): number | null {
  const places = command.kind === 'place' ? [0, 1] : [command.kind === 'resign' ? moves.length - 1 : after];
  const index = places.find(
    (place) => moves[place] && (moves[place] === command || isDeepStrictEqual(moves[place], command)),
  );
  return index === undefined ? null : index + 1;
}

export function decideMove({ game }: MatchState, seat: Seat, request: Request<'move'>): Decision {
  const { command } = request;
  if (!PLAYERS_MOVES.includes(command.kind))
    return refuse('bad-message', { problem: 'not-a-players-move', place: command.kind });
  // Only a computer pledges its fleet. A false pledge would make the rival's replay cry foul.
  if ('pledge' in command) return refuse('bad-message', { problem: 'not-a-players-move', place: 'pledge' });
  if (command.seat !== seat) return refuse('not-your-seat');
  if (game?.header.id !== request.game) return refuse('out-of-step');
  if (numberOf(game, request) !== null) return ok(null);
  if ('target' in command && request.after !== game.moves.length) return refuse('out-of-step');

  const legal = checkCommand(game.state, command);
  return legal.ok ? ok({ kind: 'move', command }) : legal;
}

const newGame = ({ isTimed }: MatchState, areBothHere: boolean): NewGame => ({
  ...drawGame(),
  isHeld: isTimed && !areBothHere,
});

/** The first guest takes the seat and starts the game. */
export function decideJoin(match: MatchState, guest: Player, areBothHere: boolean): Decision {
  if (match.seatOf(guest.hash) !== null) return ok(null);
  return match.game ? refuse('match-full') : ok({ kind: 'join', guest, game: newGame(match, areBothHere) });
}

/** One player's request is a wish, and the other's then starts the game. */
export function decideRematch(
  match: MatchState,
  seat: Seat,
  gameId: string,
  mostMoves: number,
  areBothHere: boolean,
): Decision {
  const { game } = match;
  if (game?.follows === gameId) return ok(null);
  if (game?.header.id !== gameId) return refuse('out-of-step');
  if (match.gameUnderWay) return refuse('game-not-over');
  if (match.leavers.size) return refuse('rival-left');
  if (game.wisher === seat) return ok(null);
  if (game.wisher !== null) return ok({ kind: 'rematch', game: newGame(match, areBothHere) });
  return match.length > mostMoves ? refuse('match-too-long') : ok({ kind: 'wish', seat });
}

/**
 * Held clocks start once both captains are there. So do clocks that were started in the match clock's future,
 * which happens only if the store has lost its reading.
 */
export function decideStart(
  { isTimed, gameUnderWay: game }: MatchState,
  now: number,
  areBothHere: boolean,
): NewEntry | null {
  if (!isTimed || !game) return null;
  return (game.isHeld ? areBothHere : game.clockFrom > now + LEASE_MS) ? { kind: 'start' } : null;
}

export function decideLeave(match: MatchState, seat: Seat): Decision {
  return ok(match.leavers.has(seat) ? null : { kind: 'leave', seat });
}

/** Why a token that has no seat is refused. */
export const refuseToken = ({ formerHashes }: MatchState, hash: string): Refusal =>
  formerHashes.has(hash) ? refuse('seat-moved') : refuse('not-your-seat');

/** A seat never returns to a token that it has had, so a private link works once. */
export function decideTransfer(match: MatchState, from: string, hash: string, mostMoves: number): Decision {
  if (match.seatOf(hash) !== null) return ok(null);
  const seat = match.seatOf(from);
  if (seat === null) return refuseToken(match, from);
  if (match.formerHashes.has(hash)) return refuse('seat-moved');
  return match.length > mostMoves ? refuse('match-too-long') : ok({ kind: 'transfer', seat, hash });
}
