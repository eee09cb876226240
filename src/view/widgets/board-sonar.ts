// What a board with sonar adds: the counts along its right and near edges, pencil marks, and a hint's light.
import type { Coord } from '../../core/rules/coordinates';
import type { SonarLine } from '../../core/rules/sonar';
import { focusOf, linesOf, type BoardPicture } from '../../game/shell/board-picture';
import { countArt, groundsArt, pencilArt, settledArt } from '../art/sonar';
import { onSquare } from '../art/water';
import type { Projection } from '../layout/projection';
import type { Point, Rect } from '../layout/rect';
import { wave } from '../motion';
import { write } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, SMALLEST_TEXT, timings } from '../theme';

/** Counts on smaller squares would run into each other. Zooming in shows them. */
const LEAST_COUNTED = { aimed: 11, other: 17 };

const countsGutter = ({ width, height }: Rect) => (Math.min(width, height) > 420 ? 40 : 24);

/** A board's room, less what its counts need. */
export function besideCounts(room: Rect, { counts }: BoardPicture): Rect {
  const gutter = counts ? countsGutter(room) : 0;
  return { ...room, width: room.width - gutter, height: room.height - gutter };
}

export function drawCounts(painter: Painter, projection: Projection, picture: BoardPicture): void {
  const { first, columns, rows, cell, water } = projection;
  if (!picture.counts || cell < (picture.cursor || picture.isPuzzle ? LEAST_COUNTED.aimed : LEAST_COUNTED.other))
    return;
  const focus = focusOf(picture);
  const size = Math.round(
    Math.min(Math.min(water.width, water.height) > 360 ? 32 : 22, projection.markerAt(first.y) - 1),
  );
  const middleOf = ({ isRow, place }: SonarLine): Point => {
    const { x, y } = isRow
      ? projection.pointOf(first.x + columns, place + 0.5)
      : projection.pointOf(place + 0.5, first.y + rows);
    return isRow ? { x: x + size * (projection.isFlat ? 0.6 : 0.72), y } : { x, y: y + size * 0.6 };
  };
  for (const line of linesOf(picture)) {
    const { isRow, place, missing, count } = line;
    if (!projection.isInSight(isRow ? { x: first.x, y: place } : { x: place, y: first.y })) continue;
    const [middle, isFocus] = [middleOf(line), place === (isRow ? focus?.y : focus?.x)];
    painter.sprite(countArt(size, !missing, isFocus), middle);
    const ink = {
      size: Math.max(SMALLEST_TEXT, Math.round(size * 0.72)),
      colour: missing ? colours.night : colours.muted,
    };
    write(painter, String(count), middle, { ...ink, font: 'display', align: 'centre', isBare: true });
  }
}

export function drawPencilAndHint(
  painter: Painter,
  projection: Projection,
  { pencilled = [], hint }: BoardPicture,
): void {
  const inSight = (cells: readonly Coord[]) => cells.filter((cell) => projection.isInSight(cell));
  for (const cell of inSight(pencilled)) painter.place(onSquare(projection, cell, pencilArt));
  if (!hint) return;
  for (const cell of inSight(hint.grounds)) painter.place(onSquare(projection, cell, groundsArt));
  for (const cell of inSight(hint.settled)) {
    const light = painter.place(onSquare(projection, cell, (size) => settledArt(size, hint.isShip)));
    painter.decorate((now) => light.setAlpha(0.8 + 0.2 * wave(now, timings.pulse, 0.25)));
  }
}
