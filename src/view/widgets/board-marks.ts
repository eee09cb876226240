// What lies on a board's squares: islands, scans, fires, and the markers of shots.
import { range } from '../../core/lists';
import { scanArea } from '../../core/rules/aiming';
import { coordAt, indexOf, isOnSea, shifted, SIDES, type Coord } from '../../core/rules/coordinates';
import type { Mark } from '../../core/rules/view';
import type { BoardPicture } from '../../game/shell/board-picture';
import { flameArt, lightArt, smokeArt } from '../art/fire';
import { clearArt, hitArt, islandArt, missArt, peakArt } from '../art/markers';
import { scannedArt } from '../art/sonar';
import { onSquare } from '../art/water';
import type { Projection } from '../layout/projection';
import { wave } from '../motion';
import type { Art } from '../paint/art';
import type { Painter } from '../paint/painter';
import { fire, timings } from '../theme';

/** Smaller squares have no room for flames. */
const LEAST_BURNING = 15;

/** `squash` is how flat a circle on the water looks. */
const MARKERS: Partial<Record<Mark, (size: number, squash: number) => Art>> = {
  miss: missArt,
  hit: (size) => hitArt(size, false),
  sunk: (size) => hitArt(size, true),
  clear: clearArt,
};

/** How flat a circle on the water looks in a row. */
export function squashAt(projection: Projection, y: number): number {
  const { width, height } = projection.sizeAt(y);
  return Math.round((height / width) * 20) / 20;
}

/** The squares in sight that have a mark, from far to near. */
export function markedSquares({ first, columns, rows }: Projection, { marks, sea }: BoardPicture): [Coord, Mark][] {
  const found: [Coord, Mark][] = [];
  for (let y = first.y; y < first.y + rows; y++)
    for (let x = first.x; x < first.x + columns; x++) {
      const mark = marks[y * sea.width + x] ?? 'unknown';
      if (mark !== 'unknown') found.push([{ x, y }, mark]);
    }
  return found;
}

/** Stands a picture upright on the middle of a square. */
export function stand(painter: Painter, projection: Projection, art: Art, cell: Coord): void {
  const { x, y } = projection.middleOf(cell);
  painter.stamp(art, { x: x - art.width / 2, y: y - art.height / 2 });
}

export function drawIslands(
  painter: Painter,
  projection: Projection,
  { marks, sea }: BoardPicture,
  cells: readonly Coord[],
): void {
  const isLand = (near: Coord) => isOnSea(near, sea) && marks[indexOf(near, sea)] === 'island';
  const hasPeak = ({ x, y }: Coord) => (x * 5 + y * 7) % 3 === 0;
  for (const cell of cells) {
    const joined = SIDES.map((side) => isLand(shifted(cell, side)));
    painter.place(onSquare(projection, cell, (size) => islandArt(size, joined)));
  }
  for (const cell of cells) {
    const art = peakArt(Math.round(projection.markerAt(cell.y) * (projection.isFlat ? 1 : 1.7)), hasPeak(cell));
    const { x, y } = projection.middleOf(cell, projection.isFlat ? 0 : 0.1);
    painter.stamp(art, { x: x - art.width / 2, y: y - art.height / 2 });
  }
}

export function drawScans(painter: Painter, projection: Projection, { scans = [], sea }: BoardPicture): void {
  const answers = new Map<number, boolean>();
  // Where a yes and a no cover the same square, the no says more.
  for (const { cell, found } of scans)
    for (const square of scanArea(cell, sea).filter((near) => projection.isInSight(near)))
      answers.set(indexOf(square, sea), found && (answers.get(indexOf(square, sea)) ?? true));
  for (const [index, found] of answers)
    painter.place(onSquare(projection, coordAt(index, sea), (size) => scannedArt(size, found)));
}

/** It lies under the markers and the labels. */
export function drawSmoke(painter: Painter, projection: Projection, cell: Coord, height = 0): void {
  const [foot, art] = [projection.middleOf(cell, height), smokeArt(projection.markerAt(cell.y))];
  if (painter.isHighContrast) return;
  const column = painter.stamp(art, { x: foot.x - art.width * 0.83, y: foot.y - art.height });
  painter.decorate((now) => column.setAlpha(0.85 + 0.15 * wave(now, timings.bob, cell.x * 0.37)));
}

/** A square that is hit burns, and lights the water round it, until its ship sinks. */
export function drawFire(painter: Painter, projection: Projection, cell: Coord): void {
  const { width, height } = projection.sizeAt(cell.y);
  const [middle, size, offset] = [
    projection.middleOf(cell),
    projection.markerAt(cell.y),
    cell.x * 0.37 + cell.y * 0.61,
  ];
  const reach = projection.isFlat ? 1.7 : 3.6;
  const art = lightArt(width * reach, height * reach, fire.flame, 0.8);
  const light = painter.stamp(art, { x: middle.x - art.width / 2, y: middle.y - art.height / 2 });
  painter.decorate((now) => light.setAlpha(0.8 + 0.2 * wave(now, timings.pulse, offset)));
  if (projection.isFlat || size < LEAST_BURNING) return;
  drawSmoke(painter, projection, cell);
  for (const shape of range(2)) {
    const foot = { x: middle.x + (shape - 0.5) * size * 0.42, y: middle.y + size * 0.04 };
    const flame = painter.sprite(flameArt(Math.round(size * (1.25 - shape * 0.25)), shape), foot).setOrigin(0.5, 1);
    painter.decorate((now) => {
      const lick = wave(now, 430 + shape * 170, offset) + wave(now, 770, offset * 2 + shape);
      painter
        .resize(flame, 1 - lick * 0.04, 0.9 + lick * 0.07)
        .setRotation(wave(now, 1100, offset + shape / 3) * 0.09 - 0.05);
    });
  }
}

export function drawMarker(painter: Painter, projection: Projection, cell: Coord, mark: Mark): void {
  const art = MARKERS[mark]?.(projection.markerAt(cell.y), squashAt(projection, cell.y));
  // On a wreck that stands out of the water it lies low, to leave the ship in sight.
  if (art)
    stand(painter, projection, art, mark === 'sunk' && !projection.isFlat ? { ...cell, y: cell.y + 0.14 } : cell);
}
