// Referee: the one authority on a game, for two to four captains under any rule set.
// Takes the state and a command; advances the state and gives the events, or refuses and changes nothing.
import { at } from '../lists';
import { ok, type Result } from '../result';
import { isReport, type Command, type GameEvent, type Seat, type ShotReport } from '../rules/commands';
import type { Coord } from '../rules/coordinates';
import { Board } from './board';
import { checkCommand } from './legality';
import { awaitsFleet, isAfloat, type GameState } from './state';
import { verdictAtTheBell } from './verdict';

function finish(state: GameState, { winners, decider }: Pick<GameState, 'winners' | 'decider'>): GameEvent[] {
  state.decider = decider;
  state.phase = 'over';
  state.winners = winners;
  return winners.map((seat) => ({ kind: 'won', seat }));
}

/** Ends the game, waits for missing fleets, or opens the turn of the first captain who fires from `next` on. */
function proceed(state: GameState, next: Seat): GameEvent[] {
  const order = state.seats.map((_, step) => (next + step) % state.seats.length);
  const alive = order.filter((seat) => at(state.seats, seat).lives > 0);
  if (alive.length === 1) return finish(state, { winners: alive, decider: 'afloat' });
  // At a party, a captain with no lives left fires on from a lifeboat.
  state.turn = at(state.party ? order : alive, 0);
  if (state.seats.some(awaitsFleet)) {
    if (state.phase === 'battle') state.phase = 'dealing';
    return [];
  }
  state.phase = 'battle';
  return [{ kind: 'turn', seat: state.turn }];
}

function endTurn(state: GameState, seat: Seat): GameEvent[] {
  const next = (seat + 1) % state.seats.length;
  return state.isLastLap && next === state.starter ? finish(state, verdictAtTheBell(state)) : proceed(state, next);
}

/** A kill goes to the first hit: crediting the last would make waiting better than hunting. */
function tally(state: GameState, { seat, target, outcome, ship: number }: ShotReport): void {
  const shooter = at(state.seats, seat);
  shooter.missiles++;
  shooter.shots++;
  shooter.streak = number === null ? 0 : shooter.streak + 1;
  shooter.longestStreak = Math.max(shooter.longestStreak, shooter.streak);
  if (number === null) return;
  shooter.hits++;
  const ship = at(at(state.seats, target).board.ships, number);
  ship.firstHitBy ??= seat;
  if (outcome === 'sunk') at(state.seats, ship.firstHitBy).kills++;
}

function fire(state: GameState, seat: Seat, target: Seat, cells: readonly Coord[]): GameEvent[] {
  const [shooter, rival] = [at(state.seats, seat), at(state.seats, target)];
  const shots = rival.board.fire(cells).map((shot): ShotReport => ({ kind: 'shot', seat, target, ...shot }));
  for (const shot of shots) tally(state, shot);
  if (rival.board.shipsAfloat === 0 && state.party?.mode !== 'most-kills') rival.lives--;

  const hasTarget = state.seats.some((other) => other !== shooter && isAfloat(other));
  const firesAgain = state.rules.shots === 'again-on-hit' && shooter.streak > 0 && isAfloat(shooter) && hasTarget;
  return firesAgain ? [...shots, { kind: 'turn', seat }] : [...shots, ...endTurn(state, seat)];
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
      return [{ kind: 'scan', seat, target, cell, found }, ...endTurn(state, seat)];
    }
    case 'resign':
      own.lives = 0;
      return [{ kind: 'resigned', seat }, ...proceed(state, state.turn)];
    case 'bell':
      state.isLastLap = true;
      return [{ kind: 'bell', seat }];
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
