// Board picture: one sea exactly as it is to be shown. The canvas and the mirror both read it, so they cannot disagree.
// Takes a view of a sea; gives the picture, and the words for each of its squares.
import { at } from '../../core/lists';
import { shotsOf, type Finding, type Report, type Seat } from '../../core/rules/commands';
import {
  columnName,
  indexOf,
  isInBox,
  makeCoord,
  sameCoord,
  type Box,
  type Coord,
  type Size,
} from '../../core/rules/coordinates';
import { covers, type MooredShip } from '../../core/rules/layout';
import { isScanned, type Effect, type Heading } from '../../core/rules/moves';
import type { Sea } from '../../core/rules/rule-set';
import { sonarLines, type SonarLine } from '../../core/rules/sonar';
import { makeTextBoard } from '../../core/rules/text-board';
import type { Counts, Mark, View } from '../../core/rules/view';
import type { Weapon } from '../../core/rules/weapons';
import { percent, shipName, text } from '../../core/text';

export interface ShipPicture extends MooredShip {
  readonly sunk?: boolean;
  readonly selected?: boolean;
  readonly offending?: boolean;
  /** Placed, and not yet confirmed by the server. */
  readonly pending?: boolean;
}

/** Where a ship's muzzle flashes put its middle square. */
export interface FlashPicture {
  readonly ship: string;
  /** `scan` for an unarmed ship, which a spy has given away, and for a lane. */
  readonly weapon: Weapon | 'scan';
  readonly area: Box;
  /** It is the row that civilians keep to. */
  readonly isLane?: boolean;
  /** It is what the armed weapon would give away. */
  readonly isComing?: boolean;
}

/** The open squares that a weapon would reach, in order. */
export interface WeaponPreview {
  readonly cells: readonly Coord[];
  readonly effect: Effect;
  readonly heading: Heading;
}

export interface BoardPicture {
  /** Names the board in pointer actions. */
  readonly id: string;
  readonly label: string;
  readonly sea: Size;
  readonly marks: readonly Mark[];
  /** Drawn in this order. */
  readonly ships: readonly ShipPicture[];
  /** Whether every ship is in view, so that an unmarked square is known to be water. */
  readonly isOpen: boolean;
  /** The aiming ring. */
  readonly cursor?: Coord;
  /** Where the keyboard is, on a board that has no aiming ring. */
  readonly selection?: Coord;
  /** The squares of the last turn against this sea. */
  readonly latest?: readonly Coord[];
  /** What a sea too large for its room scrolls to, when it has neither cursor nor selection. */
  readonly lookAt?: Coord | undefined;
  /** A level of `Zoom`. */
  readonly zoom?: number;
  /** A drag is the screen's to act on, and does not scroll the sea. */
  readonly takesDrags?: boolean;
  /** Chosen for a salvo, and not yet fired. */
  readonly marked?: readonly Coord[];
  /** Fired at or scanned, and not yet confirmed by the server. */
  readonly pending?: readonly Coord[];
  /** Row by row: the coach's chance of a ship on each open square. */
  readonly heat?: Float64Array;
  /** What a scan would cover. */
  readonly scanPreview?: readonly Coord[];
  readonly scans?: readonly Finding[];
  readonly weaponPreview?: WeaponPreview | undefined;
  /** The open squares that flares have lit. */
  readonly lights?: readonly Finding[];
  /** Of the ships afloat. */
  readonly flashes?: readonly FlashPicture[];
  /** The sonar's, which stand along the right and the near edge. */
  readonly counts?: Counts | undefined;
  /** Open squares that the player takes for water. */
  /** Every square is reasoned about, so no flame or smoke may hide one. */
  readonly isPuzzle?: boolean;
  readonly pencilled?: readonly Coord[];
  /** The squares that a hint settles, and those that it rests on. */
  readonly hint?:
    { readonly settled: readonly Coord[]; readonly grounds: readonly Coord[]; readonly isShip: boolean } | undefined;
  /** Hits on ships that are out of sight, where the rules name them. */
  readonly namedHits?: readonly { readonly cell: Coord; readonly name: string }[];
}

export const lanePicture = (area: Box): FlashPicture => ({
  ship: text.flash.civilians,
  weapon: 'scan',
  area,
  isLane: true,
});

/** The id of the board that shows a seat's sea. */
export const boardId = (seat: Seat): string => `sea-${seat}`;

/** The marks of a sea that nobody has fired on. */
export function calmMarks(sea: Sea): Mark[] {
  const marks = new Array<Mark>(sea.width * sea.height).fill('unknown');
  for (const island of sea.islands) marks[indexOf(island, sea)] = 'island';
  return marks;
}

/** The last unbroken run of reports against one sea. */
export function latestAgainst({ recent }: View, target: Seat): readonly Report[] {
  const end = recent.findLastIndex((report) => report.target === target) + 1;
  return recent.slice(recent.slice(0, end).findLastIndex((report) => report.target !== target) + 1, end);
}

/** A seat's sea, with as many of its ships as the view knows. */
export function seaPicture(view: View, seat: Seat, label: string): BoardPicture {
  const { sea, forces } = at(view.captains, seat);
  const isOver = view.phase === 'over';
  const isOpen = (cell: Coord) => sea.marks[indexOf(cell, forces.sea)] === 'unknown';
  return {
    id: boardId(seat),
    label,
    sea: forces.sea,
    marks: sea.marks,
    ships: sea.ships.flatMap(({ berth, sunk }, ship) => (berth ? [{ type: at(forces.fleet, ship), berth, sunk }] : [])),
    scans: sea.scans,
    counts: sea.counts,
    lights: isOver ? [] : sea.lights.filter(({ cell }) => isOpen(cell)),
    flashes: sea.flashes.flatMap(({ ship, area, count }): FlashPicture[] => {
      const type = at(forces.fleet, ship);
      const isNews = !isOver && !at(sea.ships, ship).sunk;
      const isFirstInLane = sea.flashes.find((other) => !other.count && !at(sea.ships, other.ship).sunk)?.ship === ship;
      if (!count) return isNews && isFirstInLane ? [lanePicture(area)] : [];
      return isNews ? [{ ship: shipName(type), weapon: type.weapon ?? 'scan', area }] : [];
    }),
    namedHits: sea.ships.flatMap(({ berth, hits }, ship) =>
      berth ? [] : hits.map((cell) => ({ cell, name: shipName(at(forces.fleet, ship)) })),
    ),
    isOpen: sea.ships.every((ship) => ship.berth),
    // A new fleet's sea keeps nothing of the shots at the last.
    latest: latestAgainst(view, seat).flatMap((report) =>
      report.kind === 'scan' ? [report.cell] : shotsOf(report).flatMap(({ cell }) => (isOpen(cell) ? [] : [cell])),
    ),
  };
}

/** The square that has the focus, if this board has it. */
export const focusOf = (picture: BoardPicture): Coord | undefined => picture.cursor ?? picture.selection;

const shipsOn = ({ ships }: BoardPicture, cell: Coord) =>
  ships.filter((ship) => covers(ship.berth, ship.type.length, cell));

/** What the viewer knows of a square: its mark, or else what can be seen there. */
export function stateOf(picture: BoardPicture, cell: Coord): Mark | 'ship' | 'water' {
  const mark = at(picture.marks, indexOf(cell, picture.sea));
  return mark !== 'unknown' ? mark : shipsOn(picture, cell).length ? 'ship' : picture.isOpen ? 'water' : 'unknown';
}

const linesByMarks = new WeakMap<readonly Mark[], readonly SonarLine[]>();

/** The sonar's rows and then its columns. None without sonar. */
export function linesOf({ counts, marks }: BoardPicture): readonly SonarLine[] {
  if (!counts) return [];
  const lines = linesByMarks.get(marks) ?? sonarLines(counts, marks);
  linesByMarks.set(marks, lines);
  return lines;
}

export const linesThrough = (picture: BoardPicture, { x, y }: Coord): SonarLine[] =>
  [y, picture.sea.height + x].flatMap((line) => linesOf(picture)[line] ?? []);

export const lineName = ({ isRow, place }: SonarLine): string =>
  isRow ? text.sonar.row({ number: place + 1 }) : text.sonar.column({ letter: columnName(place) });

/** `row 3 has 1 of 4`, `column B is met`. */
export const describeLine = (line: SonarLine): string =>
  text.sonar.state({
    line: lineName(line),
    found: line.count - line.missing,
    count: line.count,
    isMet: line.count - line.missing === line.count,
  });

/** A square in words: `B3 miss`, `C4 ship Carrier`. */
export function describeCell(picture: BoardPicture, cell: Coord): string {
  const mark = at(picture.marks, indexOf(cell, picture.sea));
  const details = shipsOn(picture, cell).flatMap(({ type, selected, offending, pending }) => [
    shipName(type),
    ...(selected ? [text.board.selected] : []),
    ...(offending ? [text.board.offending] : []),
    ...(pending ? [text.pending.square] : []),
  ]);
  const answers = picture.scans
    ?.filter((scan) => isScanned(scan.cell, cell))
    .map((scan) => text.board.scanned({ found: scan.found }));
  const light = picture.lights?.find((lit) => sameCoord(lit.cell, cell));
  const flashed = picture.flashes?.filter(({ area, isComing }) => !isComing && isInBox(cell, area)) ?? [];
  const notes = [
    picture.heat && mark === 'unknown' && percent(at(picture.heat, indexOf(cell, picture.sea))),
    picture.namedHits?.find((hit) => sameCoord(hit.cell, cell))?.name,
    includesCell(picture.pencilled, cell) && text.sonar.pencilled,
    includesCell(picture.hint?.settled, cell)
      ? text.sonar.hinted
      : includesCell(picture.hint?.grounds, cell) && text.sonar.lit,
    includesCell(picture.marked, cell) && text.board.marked,
    includesCell(picture.pending, cell) && text.pending.square,
    ...new Set(answers),
    includesCell(picture.scanPreview, cell) && text.board.inScanRange,
    light && text.arsenal.lit({ found: light.found }),
    includesCell(picture.weaponPreview?.cells, cell) && text.arsenal.inRange,
    flashed.length &&
      mark === 'unknown' &&
      text.flash.onSquare({
        isFlash: flashed.every(({ weapon }) => weapon !== 'scan'),
        ships: flashed.map(({ ship }) => ship),
      }),
    linesThrough(picture, cell).map(describeLine).join(', '),
  ];
  return [makeCoord(cell), text.board.states[stateOf(picture, cell)], ...details, ...notes.filter(Boolean)].join(' ');
}

/** Whether a list of squares holds this one. */
export const includesCell = (cells: readonly Coord[] | undefined, cell: Coord): boolean =>
  cells?.some((other) => sameCoord(other, cell)) ?? false;

/** Boards in letters, each under its label. It shows the ships that the pictures show, and no others. */
export function boardsAsText(pictures: readonly BoardPicture[]): string {
  return pictures.map((picture) => `${picture.label}\n${makeTextBoard(picture, { reveal: true })}\n`).join('\n');
}
