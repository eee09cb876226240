// Aiming: which shots and scans are allowed, judged from public knowledge alone.
// Takes a rule set and what is known of a sea; gives a yes, or the reason why not. Referee and screens share it.
import { at } from '../lists';
import { done, refuse, type Result } from '../result';
import type { Seat } from './commands';
import { coordAt, indexOf, isOnSea, makeCoord, neighbours, refuseOffBoard, type Coord, type Size } from './coordinates';
import type { RuleSet } from './rule-set';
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
export function shotsPerTurn(rules: RuleSet, ownShipsAfloat: number, openCells: number): number {
  return Math.min(rules.shots === 'salvo' ? Math.max(1, ownShipsAfloat) : 1, openCells);
}

/** How many shots this captain's turn against this target takes. */
export function shotsDue(view: View, seat: Seat, target: Seat): number {
  const openCells = at(view.captains, target).sea.marks.filter((mark) => mark === 'unknown').length;
  return shotsPerTurn(view.rules, shipsAfloat(view.rules, at(view.captains, seat).sea).length, openCells);
}

/** The square itself and its four neighbours. */
export function scanArea(cell: Coord, sea: Size): Coord[] {
  return [cell, ...neighbours(cell, sea)];
}

/** Whether a scan at `centre` covers a square. */
export function isInScan(centre: Coord, { x, y }: Coord): boolean {
  return Math.abs(centre.x - x) + Math.abs(centre.y - y) <= 1;
}

/** Accepts a scan that reaches at least one open square which no earlier scan has covered. */
export function checkScan(cell: Coord, known: Known, { sea, scan }: RuleSet): Result {
  if (!scan) return refuse('no-scans');
  if (!isOnSea(cell, sea)) return refuseOffBoard(makeCoord(cell), sea);
  const wasScanned = (square: Coord) =>
    known.scanned?.has(indexOf(square, sea)) ?? known.scans.some((earlier) => isInScan(earlier.cell, square));
  const isNew = (square: Coord) => known.marks[indexOf(square, sea)] === 'unknown' && !wasScanned(square);
  return scanArea(cell, sea).some(isNew) ? done : refuse('nothing-new', makeCoord(cell));
}
