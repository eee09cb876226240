// Board widget: draws one sea. It is told what to show and knows no rules.
// Takes a board picture and a frame; paints water, labels, ships, markers and the cursor, for the squares in sight only.
import { clamp, range } from '../../core/lists';
import { scanArea } from '../../core/rules/aiming';
import {
  columnName,
  coordAt,
  indexOf,
  isOnSea,
  sameCoord,
  shifted,
  SIDES,
  type Coord,
} from '../../core/rules/coordinates';
import { along, type Berth } from '../../core/rules/layout';
import type { Mark } from '../../core/rules/view';
import { focusOf, type BoardPicture, type ShipPicture } from '../../game/shell/board-picture';
import { chartArt } from '../art/chart';
import { clearArt, cursorArt, glowArt, hitArt, islandArt, latestArt, missArt } from '../art/markers';
import { pendingArt } from '../art/pending';
import { shipArt } from '../art/ships';
import { answerArt, nameTagArt, salvoMarkArt, scannedArt, scanPreviewArt } from '../art/sonar';
import { seaArt } from '../art/water';
import { cellBox, GUTTER, isCharted, isInSight, type BoardFrame } from '../layout/board-frame';
import { centre } from '../layout/rect';
import { TURN, type Art } from '../paint/art';
import { textWidth, write } from '../paint/lettering';
import type { Image, Painter } from '../paint/painter';
import { colours, SMALLEST_CELL, SMALLEST_TEXT, timings } from '../theme';
import { drawOpenEdges } from './open-edges';
import { drawHeat } from './heat';
import { drawWaves } from './water';

const MARKERS: Record<Exclude<Mark, 'unknown' | 'island'>, (cell: number) => Art> = {
  miss: missArt,
  hit: (cell) => hitArt(cell, false),
  sunk: (cell) => hitArt(cell, true),
  clear: clearArt,
};

/** The cursor and the latest shot stay this large, however small the squares. */
const LEAST_POINTER = 14;
const PENDING_SHIP_ALPHA = 0.5;

/** From 0 to 1 and back, once a beat. */
const pulse = (now: number, offset = 0) => 0.5 + 0.5 * Math.cos((now / timings.pulse + offset) * TURN);

function drawLabels(painter: Painter, frame: BoardFrame, focus: Coord | undefined): void {
  const { water, cell, first, columns, rows } = frame;
  const size = cell >= 36 ? 15 : SMALLEST_TEXT;
  const style = (isFocus: boolean) => ({
    size,
    colour: isFocus ? colours.amber : colours.muted,
    align: 'centre' as const,
  });
  // On small squares there is room for only every second or third label.
  const spacing = cell < 16 && Math.max(columns, rows) > 10 ? 1.6 : 1;
  const everyColumn = Math.ceil(
    (textWidth(columnName(first.x + columns - 1).replace(/./g, 'H'), { size }) * spacing) / cell,
  );
  const everyRow = Math.ceil(((size - 2) * spacing) / cell);
  for (const x of range(columns).map((column) => first.x + column)) {
    const place = { x: centre(cellBox(frame, { x, y: 0 })).x, y: water.y - GUTTER.y / 2 - 1 };
    if (x % everyColumn === 0) write(painter, columnName(x), place, style(focus?.x === x));
  }
  for (const y of range(rows).map((row) => first.y + row)) {
    const place = { x: water.x - GUTTER.x / 2 - 1, y: centre(cellBox(frame, { x: 0, y })).y };
    if (y % everyRow === 0) write(painter, String(y + 1), place, style(focus?.y === y));
  }
}

/** The part of a ship that is in sight, as art and the square where it starts. */
export function shipInSight(frame: BoardFrame, ship: ShipPicture): { art: Art; start: Coord } | null {
  const { berth, type } = ship;
  const squares = range(type.length).filter((square) => isInSight(frame, along(berth, square)));
  const [from] = squares;
  if (from === undefined) return null;
  return {
    art: shipArt(type, frame.cell, { ...ship, vertical: berth.vertical, from, to: from + squares.length }),
    start: along(berth, from),
  };
}

function drawShip(painter: Painter, frame: BoardFrame, picture: BoardPicture, ship: ShipPicture): Image | null {
  const seen = shipInSight(frame, ship);
  if (!seen) return null;
  const image = painter.stamp(seen.art, cellBox(frame, seen.start));
  if (ship.pending) image.setAlpha(PENDING_SHIP_ALPHA);
  // One faint square past the edge shows that a ship hangs over it.
  for (const square of range(ship.type.length)) {
    const isOverhang = !isOnSea(along(ship.berth, square), picture.sea);
    if (!isOverhang || ![square - 1, square + 1].some((next) => isInSight(frame, along(ship.berth, next)))) continue;
    const look = { ...ship, vertical: ship.berth.vertical, from: square, to: square + 1 };
    painter.stamp(shipArt(ship.type, frame.cell, look), cellBox(frame, along(ship.berth, square))).setAlpha(0.4);
  }
  return image;
}

function drawMarks(painter: Painter, frame: BoardFrame, { marks, sea }: BoardPicture, islands: boolean): void {
  const { first, columns, rows, cell } = frame;
  for (let y = first.y; y < first.y + rows; y++) {
    for (let x = first.x; x < first.x + columns; x++) {
      const mark = marks[indexOf({ x, y }, sea)] ?? 'unknown';
      if (mark === 'unknown' || (mark === 'island') !== islands) continue;
      const box = cellBox(frame, { x, y });
      if (mark === 'island') {
        const isLand = (near: Coord) => isOnSea(near, sea) && marks[indexOf(near, sea)] === 'island';
        painter.stamp(
          islandArt(
            cell,
            SIDES.map((side) => isLand(shifted({ x, y }, side))),
            (x * 5 + y * 7) % 3 === 0,
          ),
          box,
        );
        continue;
      }
      if (mark === 'hit') {
        const ember = painter.sprite(glowArt(cell * 1.25, colours.amber, '#ff7a1a'), centre(box));
        painter.decorate((now) => ember.setAlpha(0.35 + 0.55 * pulse(now, x * 0.37 + y * 0.61)));
      }
      painter.stamp(MARKERS[mark](cell), box);
    }
  }
}

function drawSights(painter: Painter, frame: BoardFrame, cursor: Coord): void {
  const box = cellBox(frame, cursor);
  painter.fill({ ...frame.water, y: box.y, height: box.height }, colours.cursor, 0.13);
  painter.fill({ ...frame.water, x: box.x, width: box.width }, colours.cursor, 0.13);
}

function drawCursor(painter: Painter, frame: BoardFrame, { marks, sea, heat }: BoardPicture, cursor: Coord): void {
  const isSpent = marks[indexOf(cursor, sea)] !== 'unknown';
  const ring = painter.sprite(
    cursorArt(Math.max(LEAST_POINTER, frame.cell), isSpent, !heat),
    centre(cellBox(frame, cursor)),
  );
  if (!isSpent) painter.decorate((now) => painter.resize(ring, 0.94 + 0.06 * pulse(now)));
}

function drawScans(painter: Painter, frame: BoardFrame, { scans = [], sea }: BoardPicture): void {
  const answers = new Map<number, boolean>();
  // Where a yes and a no cover the same square, the no says more.
  for (const { cell, found } of scans) {
    for (const square of scanArea(cell, sea).filter((near) => isInSight(frame, near))) {
      answers.set(indexOf(square, sea), found && (answers.get(indexOf(square, sea)) ?? true));
    }
  }
  for (const [index, found] of answers)
    painter.stamp(scannedArt(frame.cell, found), cellBox(frame, coordAt(index, sea)));
}

/** What lies over the markers: scans' answers, salvo marks and the tags of named hits. */
function drawNotes(
  painter: Painter,
  frame: BoardFrame,
  { scans = [], marked = [], namedHits = [], heat }: BoardPicture,
): void {
  const put = (art: Art, cell: Coord) => isInSight(frame, cell) && painter.stamp(art, cellBox(frame, cell));
  for (const { cell, found } of heat ? [] : scans) put(answerArt(frame.cell, found), cell);
  for (const cell of marked) put(heat ? cursorArt(frame.cell, false, false) : salvoMarkArt(frame.cell), cell);
  for (const { cell, name } of frame.cell >= SMALLEST_CELL ? namedHits : []) put(nameTagArt(name), cell);
}

function drawSquares(painter: Painter, frame: BoardFrame, picture: BoardPicture): DrawnBoard['ships'] {
  if (picture.heat) drawHeat(painter, picture.heat, picture.sea, frame);
  // The coach's figures already reckon with the scans, whose marks would overprint them.
  else drawScans(painter, frame, picture);
  for (const cell of picture.scanPreview ?? [])
    if (isInSight(frame, cell)) painter.stamp(scanPreviewArt(frame.cell), cellBox(frame, cell));
  drawMarks(painter, frame, picture, true);
  const ships = new Map(picture.ships.map((ship) => [ship.berth, drawShip(painter, frame, picture, ship)]));
  drawMarks(painter, frame, picture, false);
  return ships;
}

export interface DrawnBoard {
  readonly frame: BoardFrame;
  /** For effects that act on a ship. `null` for one that is out of sight. */
  readonly ships: ReadonlyMap<Berth, Image | null>;
}

export function drawBoard(painter: Painter, picture: BoardPicture, frame: BoardFrame, hasFocus = false): DrawnBoard {
  const cursor = picture.cursor && isInSight(frame, picture.cursor) ? picture.cursor : null;
  painter.stamp(seaArt(frame.columns, frame.rows, frame.cell, hasFocus), frame.water);
  drawWaves(painter, frame.water, clamp(Math.round(frame.cell * 0.3), 6, 14));
  if (frame.isLabelled) drawLabels(painter, frame, focusOf(picture));
  if (cursor) drawSights(painter, frame, cursor);
  const isChart = isCharted(frame.cell, frame.columns * frame.rows);
  if (isChart) painter.stamp(chartArt(picture, frame.cell), frame.water);
  const ships = isChart ? new Map() : drawSquares(painter, frame, picture);
  for (const cell of picture.latest?.filter((shot) => isInSight(frame, shot) && !(cursor && sameCoord(cursor, shot))) ??
    []) {
    const brackets = painter.sprite(latestArt(Math.max(LEAST_POINTER, frame.cell)), centre(cellBox(frame, cell)));
    painter.decorate((now) => brackets.setAlpha(0.55 + 0.45 * pulse(now)));
  }
  if (cursor) drawCursor(painter, frame, picture, cursor);
  if (!isChart) drawNotes(painter, frame, picture);
  for (const cell of picture.pending?.filter((square) => isInSight(frame, square)) ?? [])
    painter.sprite(pendingArt(Math.max(LEAST_POINTER, frame.cell)), centre(cellBox(frame, cell)));
  drawOpenEdges(painter, frame, picture.sea);
  painter.regions.boards.set(picture.id, frame);
  return { frame, ships };
}
