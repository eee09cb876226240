// Builds the protocol's table, snapshot and turn for a seat or a watcher. All that is secret goes through the referee's
// views.
import { at } from '../../core/lists';
import type { Operation } from '../../core/protocol/json-diff';
import type { GameSnapshot, Snapshot, Table, Turn } from '../../core/protocol/replies';
import { isOwedFleet } from '../../core/referee/state';
import { eventFor, viewFor } from '../../core/referee/views';
import type { GameEvent, Seat } from '../../core/rules/commands';
import { absenceEnd, clockEnd } from './deadlines';
import type { Player } from './entries';
import type { Game, MatchState } from './match-state';
import { WATCHING, type MatchMetadata } from './metadata';

export interface MatchContext {
  readonly code: string;
  readonly state: MatchState;
  readonly metadata: MatchMetadata;
  /** The match clock. */
  now(): number;
}

const msUntil = (end: number, match: MatchContext) => (end === Infinity ? null : Math.max(0, end - match.now()));

function clockMsOf(match: MatchContext): number | null {
  const { timedGame } = match.state;
  return timedGame && msUntil(clockEnd(timedGame), match);
}

/** Who is at the match and how they stand, which everybody may know. */
export function tableOf(match: MatchContext): Table {
  const { state, metadata } = match;
  const { game, timedGame } = state;
  return {
    seats: state.names.map((name, seat) => ({
      name,
      ...pickOf(at(state.players, seat)),
      presence: state.leavers.has(seat) ? 'left' : metadata.count(seat) ? 'here' : 'away',
      timeOuts: game?.timeOuts[seat] ?? 0,
      forfeitMs: timedGame && msUntil(absenceEnd(timedGame, metadata, seat), match),
      wantsRematch: game?.wisher === seat,
      wins: at(state.series, seat),
    })),
    isTimed: state.isTimed,
    watchers: metadata.count(WATCHING),
    clockMs: clockMsOf(match),
    forfeit: game?.forfeit ?? null,
  };
}

const pickOf = ({ character }: Player) => character && { character };

function gameFor(game: Game, metadata: MatchMetadata, seat: Seat | null, events: readonly GameEvent[]): GameSnapshot {
  const { header, state, moves } = game;
  const isPlacing = seat !== null && state.phase === 'placing' && isOwedFleet(at(state.seats, seat));
  return {
    id: header.id,
    number: moves.length,
    view: viewFor(state, seat ?? 'public'),
    events: events.map((event) => eventFor(state, seat ?? 'public', event)),
    draft: isPlacing ? metadata.draftOf(game, seat) : null,
    record: state.phase === 'over' ? { header, entries: moves } : null,
  };
}

/** All that a seat, or with `null` a watcher, may know of the match. */
export function snapshotFor(match: MatchContext, seat: Seat | null, events: readonly GameEvent[] = []): Snapshot {
  const { rules, game } = match.state;
  return {
    code: match.code,
    rules,
    seat,
    table: tableOf(match),
    game: game && gameFor(game, match.metadata, seat, events),
  };
}

/** One move's news, filtered for a seat or a watcher. */
export function turnFor(
  match: MatchContext,
  game: Game,
  seat: Seat | null,
  events: readonly GameEvent[],
  patch: Operation[],
): Turn {
  return {
    game: game.header.id,
    number: game.moves.length,
    events: events.map((event) => eventFor(game.state, seat ?? 'public', event)),
    patch,
    clockMs: clockMsOf(match),
  };
}
