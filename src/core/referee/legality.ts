// Legality: whether a command may be carried out now.
// Takes the state and a command, and changes neither; gives a yes or the reason why not.
import { done, refuse, type Result } from '../result';
import { checkScan, checkShot, shotsPerTurn } from '../rules/aiming';
import type { Command } from '../rules/commands';
import { makeCoord, sameCoord, type Coord } from '../rules/coordinates';
import { checkLayout } from '../rules/layout';
import type { Board } from './board';
import { awaitsFleet, isAfloat, type GameState } from './state';

function checkShots(cells: readonly Coord[], own: Board, target: Board): Result {
  const due = shotsPerTurn(own.rules, own.shipsAfloat, target.openCells);
  if (cells.length !== due) return refuse('wrong-shot-count', due, cells.length);
  for (const [index, cell] of cells.entries()) {
    const shot = checkShot(cell, target.marks, target.rules.sea);
    if (!shot.ok) return shot;
    if (cells.findIndex((other) => sameCoord(other, cell)) < index) return refuse('twice-in-salvo', makeCoord(cell));
  }
  return done;
}

/** A refusal depends on public knowledge alone, so trying a move can never reveal a secret. */
export function checkCommand(state: GameState, command: Command): Result {
  const seat = state.seats[command.seat];
  if (!seat) return refuse('no-such-seat');
  if (state.phase === 'over') return refuse('game-over');

  switch (command.kind) {
    case 'hint':
    case 'seat-change':
      return done;
    case 'bell':
      return state.party && !state.isLastLap ? done : refuse('no-bell-due');
    case 'resign':
      return seat.lives > 0 ? done : refuse('already-out');
    case 'place':
      if (state.phase !== 'placing' || !awaitsFleet(seat)) return refuse('already-placed');
      return checkLayout(state.rules, command.layout);
    case 'redeal':
      if (state.phase !== 'dealing' || !awaitsFleet(seat)) return refuse('no-redeal-due');
      return checkLayout(state.rules, command.layout);
    case 'fire':
    case 'time-out':
    case 'scan': {
      if (state.phase !== 'battle') return refuse('still-placing');
      if (state.turn !== command.seat) return refuse('not-your-turn');
      const target = state.seats[command.target];
      if (!target || target === seat || !isAfloat(target)) return refuse('not-a-rival');
      return command.kind === 'scan'
        ? checkScan(command.cell, target.board, state.rules)
        : checkShots(command.cells, seat.board, target.board);
    }
  }
}
