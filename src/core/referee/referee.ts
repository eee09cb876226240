// Referee: the one authority on a game, for two to four captains under any rule set.
// Takes the state and a command; advances the state and gives the events, or refuses and changes nothing.
import { at } from '../lists';
import { ok, type Result } from '../result';
import { isReport, type Command, type GameEvent, type Seat, type ShotReport } from '../rules/commands';
import type { Coord } from '../rules/coordinates';
import { Board } from './board';
import { checkCommand } from './legality';
import { awaitsFleet, isAfloat, type GameState } from './state';

/** Ends the game, waits for missing fleets, or opens the turn of the first captain in play from `next` on. */
function proceed(state: GameState, next: Seat): GameEvent[] {
  const order = state.seats.map((_, step) => (next + step) % state.seats.length);
  const inPlay = order.filter((seat) => at(state.seats, seat).lives > 0);
  if (inPlay.length === 1) {
    state.phase = 'over';
    state.winner = at(inPlay, 0);
    return [{ kind: 'won', seat: state.winner }];
  }
  state.turn = at(inPlay, 0);
  if (state.seats.some(awaitsFleet)) {
    if (state.phase === 'battle') state.phase = 'dealing';
    return [];
  }
  state.phase = 'battle';
  return [{ kind: 'turn', seat: state.turn }];
}

function fire(state: GameState, seat: Seat, target: Seat, cells: readonly Coord[]): GameEvent[] {
  const [shooter, rival] = [at(state.seats, seat), at(state.seats, target)];
  const shots = rival.board.fire(cells).map((shot): ShotReport => ({ kind: 'shot', seat, target, ...shot }));
  const hits = shots.filter((shot) => shot.outcome !== 'miss').length;
  shooter.missiles += shots.length;
  shooter.shots += shots.length;
  shooter.hits += hits;
  if (rival.board.shipsAfloat === 0) rival.lives--;

  const hasTarget = state.seats.some((other) => other !== shooter && isAfloat(other));
  const firesAgain = state.rules.shots === 'again-on-hit' && hits > 0 && hasTarget;
  return firesAgain ? [...shots, { kind: 'turn', seat }] : [...shots, ...proceed(state, seat + 1)];
}

function carryOut(state: GameState, command: Command): GameEvent[] {
  const { seat } = command;
  const own = at(state.seats, seat);
  switch (command.kind) {
    case 'place':
    case 'redeal':
      own.board = new Board(state.rules, command.layout);
      return [{ kind: 'placed', seat }, ...proceed(state, state.turn)];
    case 'fire':
      return fire(state, seat, command.target, command.cells);
    case 'time-out':
      return [{ kind: 'timed-out', seat }, ...fire(state, seat, command.target, command.cells)];
    case 'scan': {
      const { target, cell } = command;
      const found = at(state.seats, target).board.scan(cell);
      own.missiles++;
      return [{ kind: 'scan', seat, target, cell, found }, ...proceed(state, seat + 1)];
    }
    case 'resign':
      own.lives = 0;
      return [{ kind: 'resigned', seat }, ...proceed(state, state.turn)];
    case 'hint':
      return [{ kind: 'hinted', seat }];
    case 'seat-change':
      own.captain = command.captain;
      return [{ kind: 'seat-changed', seat }];
  }
}

/** The events still hold secrets: pass them through `eventFor` before anybody sees them. */
export function applyCommand(state: GameState, command: Command): Result<GameEvent[]> {
  const legal = checkCommand(state, command);
  if (!legal.ok) return legal;
  const events = carryOut(state, command);
  state.reports.push(...events.filter(isReport));
  return ok(events);
}
