// What a move does to the boards, by the effect in each of its rows, and to its captain's charges.
import { at } from '../lists';
import { openSquares } from '../rules/aiming';
import type { Finding, Report, Seat, Shot, WeaponReport } from '../rules/commands';
import type { Coord } from '../rules/coordinates';
import { covered, kindOf, MOVES, plainAimsOf, type Played, type WeaponAim } from '../rules/moves';
import { isArmed, MOST_CHARGES, rowOf } from '../rules/weapons';
import type { Board } from './board';

/** The captain who moves, as far as a move changes them. */
export interface Shooter {
  readonly board: Board;
  charges: number;
}

interface Sides {
  readonly seat: Seat;
  readonly target: Seat;
}

function fireWeapon(aim: WeaponAim, shooter: Shooter, board: Board, { seat, target }: Sides): WeaponReport[] {
  const { from, cell, heading } = aim;
  const { weapon } = at(shooter.board.rules.fleet, from);
  if (!weapon) return [];
  const row = rowOf(weapon);
  const squares = openSquares(row, aim, board.marks, board.rules.sea);
  const shots: Shot[] = row.effect === 'strike' ? board.fire(squares) : row.effect === 'run' ? board.run(squares) : [];
  const lights: Finding[] = row.effect === 'light' ? board.light(squares) : [];
  shooter.charges -= row.cost;
  return [{ kind: 'weapon', seat, target, cell, from, heading, shots, lights, flash: shooter.board.flash(from) }];
}

function aimPlainly(move: Played, cell: Coord, board: Board, { seat, target }: Sides): Report[] {
  const row = MOVES[kindOf(move)];
  const squares = covered(row, cell, board.rules.sea);
  if (row.effect === 'sense') return [{ kind: 'scan', seat, target, cell, found: board.sense(cell, squares) }];
  return board.fire(squares).map((shot) => ({ kind: 'shot', seat, target, ...shot }));
}

/** Makes a legal move against `board`. Gives a report for each missile; an aim that an earlier one made void has none. */
export function applyMove(move: Played, shooter: Shooter, board: Board, sides: Sides): Report[] {
  const weapon = move.kind === 'weapon' ? fireWeapon(move, shooter, board, sides) : [];
  const plain = plainAimsOf(move).flatMap((cell) => aimPlainly(move, cell, board, sides));
  const hasMissed = plain.some((report) => report.kind === 'shot' && report.outcome === 'miss');
  if (hasMissed && isArmed(shooter.board.rules.fleet)) shooter.charges = Math.min(MOST_CHARGES, shooter.charges + 1);
  return [...weapon, ...plain];
}
