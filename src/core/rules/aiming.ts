// Which moves are allowed, judged from public knowledge alone. The referee and the screens share it.
import { at } from '../lists';
import { done, ok, refuse, type Result } from '../result';
import type { Seat } from './commands';
import { coordAt, indexOf, isOnSea, makeCoord, refuseOffBoard, sameCoord, type Coord, type Size } from './coordinates';
import { costOf, type Forces } from './forces';
import { covered, isScanned, MOVES, type Heading, type MoveKind, type MoveRow, type WeaponAim } from './moves';
import type { SharedRules } from './rule-set';
import { rulesOf, shipsAfloat, type CaptainView, type Mark, type SeaView, type View } from './view';
import { rowOf, type Weapon } from './weapons';

interface Known extends Pick<SeaView, 'marks' | 'scans' | 'lights'> {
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
  return shotsPerTurn(rulesOf(view, seat), shipsAfloat(forces, sea).length, openCells);
}

/** The squares that a scan's answer speaks of. */
export const scanArea = (cell: Coord, sea: Size): Coord[] => covered(MOVES.scan, cell, sea);

/** Accepts a scan that reaches at least one open square which no earlier scan has covered. */
function checkSensing(row: MoveRow, aim: Coord, known: Known, sea: Size): Result {
  const wasScanned = (square: Coord) =>
    known.scanned?.has(indexOf(square, sea)) ?? known.scans.some(({ cell }) => isScanned(cell, square));
  const isNew = (square: Coord) => known.marks[indexOf(square, sea)] === 'unknown' && !wasScanned(square);
  return covered(row, aim, sea).some(isNew) ? done : refuse('nothing-new', makeCoord(aim));
}

/** The open squares that one aim reaches if it hits nothing, in order. A line ends at an island. */
export function openSquares(
  row: MoveRow,
  { cell, heading }: { readonly cell: Coord; readonly heading?: Heading },
  marks: readonly Mark[],
  sea: Size,
): Coord[] {
  const squares = covered(row, cell, sea, heading);
  const markOf = (square: Coord) => marks[indexOf(square, sea)];
  const island = row.pattern === 'line' ? squares.findIndex((square) => markOf(square) === 'island') : -1;
  return (island < 0 ? squares : squares.slice(0, island)).filter((square) => markOf(square) === 'unknown');
}

/** Accepts a shot at an open square, or a scan that would tell something new. */
export function checkAim(row: MoveRow, aim: Coord, known: Known, sea: Size): Result {
  if (row.effect !== 'sense' || !isOnSea(aim, sea)) return checkShot(aim, known.marks, sea);
  return checkSensing(row, aim, known, sea);
}

/** Accepts a weapon's aim that reaches an open square, and for a flare one that none has lit. */
export function checkWeaponAim(
  weapon: Weapon,
  aim: Pick<WeaponAim, 'cell' | 'heading'>,
  { marks, lights }: Known,
  sea: Size,
): Result {
  if (!isOnSea(aim.cell, sea)) return refuseOffBoard(makeCoord(aim.cell), sea);
  const row = rowOf(weapon);
  const isNew = (square: Coord) => row.effect !== 'light' || !lights.some(({ cell }) => sameCoord(cell, square));
  return openSquares(row, aim, marks, sea).some(isNew) ? done : refuse('covers-nothing', weapon, makeCoord(aim.cell));
}

/** The weapon of a captain's ship, if they can fire it now. */
export function checkWeapon(
  { forces, charges, lives }: Pick<CaptainView, 'forces' | 'charges' | 'lives'>,
  from: number,
  isSunk: boolean,
): Result<Weapon> {
  const ship = forces.fleet[from];
  if (!ship?.weapon) return refuse('no-such-weapon');
  const { id, name, weapon } = ship;
  if ((isSunk && !forces.fittings?.outlivesShips) || !lives)
    return refuse('weapon-sunk', weapon, { ...(id && { id }), name });
  const cost = costOf(weapon, forces);
  return cost > charges ? refuse('too-few-charges', weapon, cost, charges) : ok(weapon);
}

/** The same, from a view. */
export const weaponOf = (captain: Pick<CaptainView, 'forces' | 'charges' | 'lives' | 'sea'>, from: number) =>
  checkWeapon(captain, from, captain.sea.ships[from]?.sunk ?? true);

/** Accepts a kind of move that these forces have. */
export const checkKind = ({ moves }: Forces, kind: MoveKind): Result =>
  moves.includes(kind) ? done : refuse('no-such-move', kind);
