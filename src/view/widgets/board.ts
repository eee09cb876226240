// Draws one sea, flat or in perspective. It is told what to show and knows no rules.
import { indexOf, sameCoord, type Coord } from '../../core/rules/coordinates';
import type { Berth } from '../../core/rules/layout';
import { focusOf, type BoardPicture } from '../../game/shell/board-picture';
import { chartArt } from '../art/chart';
import { cursorArt, latestArt } from '../art/markers';
import { pendingArt } from '../art/pending';
import { answerArt, nameTagArt, salvoMarkArt, scanPreviewArt } from '../art/sonar';
import { boardArt, onSquare, washArt } from '../art/water';
import { isCharted, type Projection } from '../layout/projection';
import { wave } from '../motion';
import type { Image, Painter } from '../paint/painter';
import { colours, faded, SMALLEST_CELL, timings } from '../theme';
import { drawLabels } from './board-labels';
import { drawFire, drawIslands, drawMarker, drawScans, markedSquares, squashAt, stand } from './board-marks';
import { drawShips } from './board-ships';
import { drawCounts, drawPencilAndHint } from './board-sonar';
import { drawWeaponSigns, drawWeaponWater } from './board-weapons';
import { drawHeat } from './heat';
import { drawOpenEdges } from './open-edges';

/** The cursor and the latest shot stay this large, however small the squares. */
const LEAST_POINTER = 14;
const SIGHTS_ALPHA = 0.16;

export interface DrawnBoard {
  readonly projection: Projection;
  readonly picture: BoardPicture;
  /** Those in sight, for effects that act on a ship. */
  readonly ships: ReadonlyMap<Berth, Image>;
}

const pointerAt = (projection: Projection, { y }: Coord) => Math.max(LEAST_POINTER, projection.markerAt(y));
const inSight = (projection: Projection, cells: readonly Coord[] = []) =>
  cells.filter((cell) => projection.isInSight(cell));

/** Lights the cursor's row and column, which lead the eye to its letter and its number. */
function drawSights(painter: Painter, projection: Projection, cursor: Coord): void {
  const { first, columns, rows, water, cell } = projection;
  if (projection.isFlat) {
    const { x, y } = projection.pointOf(cursor.x, cursor.y);
    painter.fill({ ...water, y, height: cell }, colours.cursor, SIGHTS_ALPHA);
    return void painter.fill({ ...water, x, width: cell }, colours.cursor, SIGHTS_ALPHA);
  }
  const colour = faded(colours.cursor, SIGHTS_ALPHA);
  painter.place(washArt(projection, { x: first.x, y: cursor.y }, columns, 1, colour));
  painter.place(washArt(projection, { x: cursor.x, y: first.y }, 1, rows, colour));
}

function drawCursor(painter: Painter, projection: Projection, { marks, sea, heat }: BoardPicture, cursor: Coord): void {
  const isSpent = marks[indexOf(cursor, sea)] !== 'unknown';
  // In perspective it is rounder than a circle on the water would be, so that it still reads as one.
  const stretch = squashAt(projection, cursor.y) ** -0.45;
  const size = Math.max(LEAST_POINTER, Math.round(projection.sizeAt(cursor.y).height * (projection.isFlat ? 1 : 1.08)));
  const ring = painter.sprite(cursorArt(size, isSpent, !heat, stretch), projection.middleOf(cursor));
  if (!isSpent) painter.decorate((now) => painter.resize(ring, 0.97 + 0.03 * wave(now, timings.pulse, 0.25)));
}

function drawLatest(painter: Painter, projection: Projection, cell: Coord): void {
  const brackets =
    projection.cell < LEAST_POINTER && projection.isFlat
      ? painter.sprite(latestArt(LEAST_POINTER), projection.middleOf(cell))
      : painter.place(onSquare(projection, cell, latestArt));
  painter.decorate((now) => brackets.setAlpha(0.78 + 0.22 * wave(now, timings.pulse, 0.25)));
}

/** What lies over the markers: scans' answers, salvo marks and the tags of named hits. */
function drawNotes(
  painter: Painter,
  projection: Projection,
  { scans = [], marked, namedHits = [], heat }: BoardPicture,
): void {
  for (const { cell, found } of heat ? [] : scans)
    if (projection.isInSight(cell)) stand(painter, projection, answerArt(projection.markerAt(cell.y), found), cell);
  for (const cell of inSight(projection, marked)) {
    const size = projection.markerAt(cell.y);
    stand(painter, projection, heat ? cursorArt(size, false, false) : salvoMarkArt(size), cell);
  }
  for (const { cell, name } of projection.cell >= SMALLEST_CELL ? namedHits : [])
    if (projection.isInSight(cell)) painter.stamp(nameTagArt(name), projection.pointOf(cell.x, cell.y));
}

function drawSquares(painter: Painter, projection: Projection, picture: BoardPicture): DrawnBoard['ships'] {
  const marks = markedSquares(projection, picture);
  const having = (wanted: string) => marks.flatMap(([cell, mark]) => (mark === wanted ? [cell] : []));
  // The coach's figures already reckon with the scans, whose marks would overprint them.
  if (!picture.heat) drawScans(painter, projection, picture);
  for (const cell of inSight(projection, picture.scanPreview))
    painter.place(onSquare(projection, cell, scanPreviewArt));
  drawPencilAndHint(painter, projection, picture);
  drawIslands(painter, projection, picture, having('island'));
  drawWeaponWater(painter, projection, picture);
  const ships = drawShips(painter, projection, picture);
  for (const cell of picture.isPuzzle ? [] : having('hit')) drawFire(painter, projection, cell);
  painter.aboveSmoke(() => {
    if (picture.heat) drawHeat(painter, picture.heat, picture.sea, projection);
    drawWeaponSigns(painter, projection, picture);
    for (const [cell, mark] of marks) drawMarker(painter, projection, cell, mark);
  });
  return ships;
}

export function drawBoard(
  painter: Painter,
  picture: BoardPicture,
  projection: Projection,
  hasFocus = false,
): DrawnBoard {
  const [cursor] = inSight(projection, picture.cursor && [picture.cursor]);
  const isChart = projection.isFlat && isCharted(projection.cell, projection.columns * projection.rows);
  painter.place(boardArt(projection, hasFocus));
  if (cursor) drawSights(painter, projection, cursor);
  if (isChart) painter.stamp(chartArt(picture, projection.cell), projection.water);
  const ships = isChart ? new Map() : drawSquares(painter, projection, picture);
  painter.aboveSmoke(() => {
    if (projection.isLabelled) drawLabels(painter, projection, focusOf(picture));
    if (projection.isLabelled) drawCounts(painter, projection, picture);
    for (const cell of inSight(projection, picture.latest))
      if (!cursor || !sameCoord(cursor, cell)) drawLatest(painter, projection, cell);
    if (cursor) drawCursor(painter, projection, picture, cursor);
    if (!isChart) drawNotes(painter, projection, picture);
    for (const cell of inSight(projection, picture.pending))
      stand(painter, projection, pendingArt(pointerAt(projection, cell)), cell);
    drawOpenEdges(painter, projection, picture.sea);
  });
  painter.regions.boards.set(picture.id, projection);
  return { projection, picture, ships };
}
