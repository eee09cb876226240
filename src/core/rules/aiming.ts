// Which moves are allowed, judged from public knowledge alone. The referee and the screens share it.
import { at } from '../lists';
import { done, refuse, type Result } from '../result';
import type { Seat } from './commands';
import { coordAt, indexOf, isOnSea, makeCoord, refuseOffBoard, type Coord, type Size } from './coordinates';
import type { Forces } from './forces';
import { covered, isCovered, MOVES, type MoveKind, type MoveRow } from './moves';
import type { SharedRules } from './rule-set';
import { shipsAfloat, type Mark, type SeaView, type View } from './view';

interface Known extends Pick<SeaView, 'marks' | 'scans'> {
  /** The indexes of the squares that the scans cover, from a caller that checks a whole game's scans. */
  readonly scanned?: ReadonlySet<number>;
}

/** The squares that carry this mark. */
export function cellsMarked(mark: Mark, marks: readonly Mark[], sea: Size): Coord[] {
  const cells: Coord[] = [];
  for (let index = 0; index < marks.length; index++) if (marks[index] === mark) cells.push(coordAt(index, sea));
  return cells;
}

/** Accepts a square that can still be fired on. */
export function checkShot(cell: Coord, marks: readonly Mark[], sea: Size): Result {
  if (!isOnSea(cell, sea)) return refuseOffBoard(makeCoord(cell), sea);
  const mark = at(marks, indexOf(cell, sea));
  if (mark === 'unknown') return done;
  return refuse(mark === 'island' ? 'island' : mark === 'clear' ? 'known-clear' : 'already-fired', makeCoord(cell));
}

/** How many shots a turn takes. A lifeboat has one. */
export function shotsPerTurn(rules: SharedRules, ownShipsAfloat: number, openCells: number): number {
  return Math.min(rules.shots === 'salvo' ? Math.max(1, ownShipsAfloat) : 1, openCells);
}

/** How many shots this captain's turn against this target takes. */
export function shotsDue(view: View, seat: Seat, target: Seat): number {
  const openCells = at(view.captains, target).sea.marks.filter((mark) => mark === 'unknown').length;
  const { forces, sea } = at(view.captains, seat);
  return shotsPerTurn(view.rules, shipsAfloat(forces, sea).length, openCells);
}

/** The squares that a scan's answer speaks of. */
export const scanArea = (cell: Coord, sea: Size): Coord[] => covered(MOVES.scan, cell, sea);

/** Accepts a scan that reaches at least one open square which no earlier scan has covered. */
function checkSensing(row: MoveRow, aim: Coord, known: Known, sea: Size): Result {
  const wasScanned = (square: Coord) =>
    known.scanned?.has(indexOf(square, sea)) ?? known.scans.some(({ cell }) => isCovered(row, cell, square));
  const isNew = (square: Coord) => known.marks[indexOf(square, sea)] === 'unknown' && !wasScanned(square);
  return covered(row, aim, sea).some(isNew) ? done : refuse('nothing-new', makeCoord(aim));
}

/** Accepts a strike that covers an open square. Otherwise it says why the square aimed at is not open. */
function checkStrike(row: MoveRow, aim: Coord, { marks }: Known, sea: Size): Result {
  return covered(row, aim, sea).some((cell) => checkShot(cell, marks, sea).ok) ? done : checkShot(aim, marks, sea);
}

const CHECKS = { strike: checkStrike, sense: checkSensing };

/** Accepts one aim of a move that would do or tell something new. */
export function checkAim(row: MoveRow, aim: Coord, known: Known, sea: Size): Result {
  return isOnSea(aim, sea) ? CHECKS[row.effect](row, aim, known, sea) : refuseOffBoard(makeCoord(aim), sea);
}

/** Accepts a kind of move that these forces have. */
export const checkKind = ({ moves }: Forces, kind: MoveKind): Result =>
  moves.includes(kind) ? done : refuse('no-such-move', kind);
