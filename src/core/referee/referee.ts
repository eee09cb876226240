// Referee: the one authority on a game, for two to four captains under any rule set.
// Takes the state and a command; advances the state and gives the events, or refuses and changes nothing.
import { at } from '../lists';
import { ok, type Result } from '../result';
import {
  hasHit,
  isAttack,
  isReport,
  otherSeat,
  shotsOf,
  type Attack,
  type Command,
  type GameEvent,
  type Report,
  type Seat,
} from '../rules/commands';
import { Board } from './board';
import { applyMove } from './effects';
import { checkCommand } from './legality';
import { payPerks, payPerksFor } from './perks';
import { isAfloat, isOwedFleet, type GameState } from './state';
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
  // Of those who are left, none has a fleet to fire at or to wait for.
  if (!state.seats.some((seat) => isAfloat(seat) || isOwedFleet(seat)))
    return finish(state, { winners: alive, decider: 'afloat' });
  // At a party, a captain with no lives left fires on from a lifeboat.
  state.turn = (state.party ? order : alive).find((seat) => at(state.seats, seat).forces.moves.length) ?? at(alive, 0);
  if (state.seats.some(isOwedFleet)) {
    if (state.phase === 'battle') state.phase = 'dealing';
    return [];
  }
  const opening = state.phase === 'placing' ? order.flatMap((seat) => payPerks(state, seat, 'start')) : [];
  const isOnLastShip = at(state.seats, state.turn).board.shipsAfloat === 1;
  state.phase = 'battle';
  return [
    ...opening,
    ...(isOnLastShip ? payPerks(state, state.turn, 'last-ship') : []),
    { kind: 'turn', seat: state.turn },
  ];
}

function isObjectiveMet({ objective, seats }: GameState): boolean {
  const sink = objective?.sink;
  return sink !== undefined && sink.ships.filter((ship) => seats[1]?.board.ships[ship]?.isSunk).length >= sink.count;
}

function endTurn(state: GameState, seat: Seat): GameEvent[] {
  const [own, next] = [at(state.seats, seat), (seat + 1) % state.seats.length];
  const { limit } = state.objective ?? {};
  own.turns++;
  own.hasCharged = false;
  if (isObjectiveMet(state)) return finish(state, { winners: [0], decider: null });
  if (limit?.seat === seat && own.turns >= limit.turns && state.seats.every(isAfloat))
    return finish(state, { winners: [otherSeat(seat)], decider: null });
  return state.isLastLap && next === state.starter ? finish(state, verdictAtTheBell(state)) : proceed(state, next);
}

/** A weapon is one missile, which has hit if any of its shots did. */
function tally(state: GameState, report: Report): void {
  const [shooter, shots] = [at(state.seats, report.seat), shotsOf(report)];
  shooter.missiles++;
  if (!shots.length) return;
  shooter.shots++;
  shooter.hits += Number(hasHit(report));
  shooter.streak = hasHit(report) ? shooter.streak + 1 : 0;
  shooter.longestStreak = Math.max(shooter.longestStreak, shooter.streak);
  for (const { outcome, ship: number } of shots) {
    if (number === null) continue;
    shooter.squaresHit++;
    // A kill goes to the first hit: crediting the last would make waiting better than hunting.
    const ship = at(at(state.seats, report.target).board.ships, number);
    ship.firstHitBy ??= report.seat;
    if (outcome === 'sunk') at(state.seats, ship.firstHitBy).kills++;
  }
}

function attack(state: GameState, command: Attack): GameEvent[] {
  const { seat, target } = command;
  const [own, rival] = [at(state.seats, seat), at(state.seats, target)];
  const reports = applyMove(command, own, rival.board, { seat, target });
  for (const report of reports) tally(state, report);
  if (rival.board.shipsAfloat === 0 && state.party?.mode !== 'most-kills') rival.lives--;

  const perks = reports.flatMap((report) => payPerksFor(state, report));

  const hasTarget = state.seats.some((other) => other !== own && isAfloat(other)) && !isObjectiveMet(state);
  const mayGoOn = hasTarget && (isAfloat(own) || !own.forces.fleet.length);
  const hasEarnedMore =
    own.board.rules.shots === 'again-on-hit' && own.streak > 0 && reports.every(({ kind }) => kind === 'shot');
  if (!mayGoOn || (!hasEarnedMore && !own.extraShots)) return [...reports, ...perks, ...endTurn(state, seat)];
  if (!hasEarnedMore) own.extraShots--;
  return [...reports, ...perks, { kind: 'turn', seat }];
}

function carryOut(state: GameState, command: Command): GameEvent[] {
  const { seat } = command;
  const own = at(state.seats, seat);
  if (command.kind === 'time-out') return [{ kind: 'timed-out', seat }, ...attack(state, command)];
  if (isAttack(command)) return attack(state, command);
  switch (command.kind) {
    case 'place':
    case 'redeal':
      own.board = new Board(own.board.rules, command.layout, own.forces.fittings?.lanes);
      return [{ kind: 'placed', seat }, ...proceed(state, state.turn)];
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
