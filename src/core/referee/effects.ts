// What a move does to the boards, by the effect in each of its rows, and to its captain's charges.
import { at } from '../lists';
import { openSquares } from '../rules/aiming';
import type { Finding, Report, Seat, Shot, WeaponReport } from '../rules/commands';
import type { Coord } from '../rules/coordinates';
import { costOf, makesFlash, type Forces } from '../rules/forces';
import { covered, kindOf, MOVES, plainAimsOf, type Played, type WeaponAim } from '../rules/moves';
import { isArmed, MOST_CHARGES, rowOf } from '../rules/weapons';
import type { Board } from './board';

/** The captain who moves, as far as a move changes them. */
export interface Shooter {
  readonly board: Board;
  readonly forces: Forces;
  charges: number;
  /** A miss has earned a charge in this turn. */
  hasCharged: boolean;
}

interface Sides {
  readonly seat: Seat;
  readonly target: Seat;
}

export function earnCharges(shooter: Shooter, count: number): void {
  if (isArmed(shooter.forces.fleet)) shooter.charges = Math.min(MOST_CHARGES, shooter.charges + count);
}

function fireWeapon(aim: WeaponAim, shooter: Shooter, board: Board, { seat, target }: Sides): WeaponReport[] {
  const { from, cell, heading } = aim;
  const { weapon } = at(shooter.board.rules.fleet, from);
  if (!weapon) return [];
  const row = rowOf(weapon);
  const squares = openSquares(row, aim, board.marks, board.rules.sea);
  const shots: Shot[] = row.effect === 'strike' ? board.fire(squares) : row.effect === 'run' ? board.run(squares) : [];
  const lights: Finding[] = row.effect === 'light' ? board.light(squares) : [];
  shooter.charges -= costOf(weapon, shooter.forces);
  const isUnseen = !makesFlash(shooter.forces, at(shooter.board.ships, from).isSunk);
  return [
    {
      kind: 'weapon',
      seat,
      target,
      cell,
      from,
      heading,
      shots,
      lights,
      flash: isUnseen ? null : shooter.board.flash(from),
    },
  ];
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
  if (hasMissed && !shooter.hasCharged) earnCharges(shooter, 1);
  shooter.hasCharged ||= hasMissed;
  return [...weapon, ...plain];
}
