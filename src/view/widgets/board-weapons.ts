// What weapons put on a board: the squares that one would cover, those that flares have lit, and what flashes have told.
import { clamp } from '../../core/lists';
import type { Box, Coord } from '../../core/rules/coordinates';
import type { BoardPicture, FlashPicture } from '../../game/shell/board-picture';
import { onSquare } from '../art/water';
import { coveredArt, coverOutlineArt, flashMapArt, hullArt, litArt, weaponArt } from '../art/weapons';
import { boundsOf, type Projection, type Quad } from '../layout/projection';
import { wave } from '../motion';
import { fill, placed, polygon, stroke, type PlacedArt } from '../paint/art';
import { textWidth, write } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, faded, SMALLEST_CELL, SMALLEST_TEXT, timings } from '../theme';
import { stand } from './board-marks';

const WIDEST_NAME = 90;
/** About so many squares lie under a sign and its name. */
const NAME_SQUARES = 2;
const MAP = 14;
/** On a narrower sea a name would run out of its half. */
const LEAST_NAMED_SEA = 250;

/** The part of a box of squares that is in sight. */
export function boxInSight({ first, columns, rows }: Projection, { left, top, right, bottom }: Box): Box | null {
  const seen = {
    left: Math.max(left, first.x),
    top: Math.max(top, first.y),
    right: Math.min(right, first.x + columns - 1),
    bottom: Math.min(bottom, first.y + rows - 1),
  };
  return seen.left <= seen.right && seen.top <= seen.bottom ? seen : null;
}

export const quadOfBox = (projection: Projection, { left, top, right, bottom }: Box): Quad =>
  projection.quadOf({ x: left, y: top }, right - left + 1, bottom - top + 1);

/** A dashed line round a part of the sea, with a wash of this strength inside it. */
export function areaArt(projection: Projection, box: Box, colour: string, wash: number): PlacedArt {
  const quad = quadOfBox(projection, box);
  return placed(`area ${projection.key} ${Object.values(box).join()} ${colour} ${wash}`, boundsOf(quad), 4, (pen) => {
    fill(pen, polygon(quad), faded(colour, wash));
    stroke(pen, polygon(quad), faded(colours.abyss, 0.6), 5);
    pen.setLineDash([7, 7]);
    stroke(pen, polygon(quad), colour, 2.5);
  });
}

/** Ships that have given the same area away share its line. */
function byArea(projection: Projection, flashes: readonly FlashPicture[] = []): [Box, FlashPicture[]][] {
  const areas = new Map<string, [Box, FlashPicture[]]>();
  for (const flash of flashes) {
    const box = boxInSight(projection, flash.area);
    const key = `${Object.values(flash.area).join()} ${flash.isComing}`;
    if (box) areas.set(key, [box, [...(areas.get(key)?.[1] ?? []), flash]]);
  }
  return [...areas.values()];
}

/** What lies on the water, under the ships. */
export function drawWeaponWater(painter: Painter, projection: Projection, picture: BoardPicture): void {
  const { lights = [], heat } = picture;
  for (const [box, [flash]] of byArea(projection, picture.flashes)) {
    const isSquare = box.left === box.right && box.top === box.bottom;
    const line = painter.place(
      flash?.isLane
        ? areaArt(projection, box, colours.sand, 0.25)
        : areaArt(projection, box, colours.flash, isSquare ? 0.35 : flash?.isComing ? 0.22 : 0.07),
    );
    if (flash?.isComing) painter.decorate((now) => line.setAlpha(0.75 + 0.25 * wave(now, timings.pulse, 0.25)));
  }
  // The coach's figures already reckon with the flares.
  for (const { cell, found } of heat ? [] : lights)
    if (projection.isInSight(cell)) painter.place(onSquare(projection, cell, (size) => litArt(size, found)));
  if (!heat) drawCover(painter, projection, picture);
}

/** Over the coach's figures it is only an outline. */
function drawCover(painter: Painter, projection: Projection, { weaponPreview, heat }: BoardPicture): void {
  if (!weaponPreview) return;
  const { cells, effect, heading } = weaponPreview;
  for (const cell of cells)
    if (projection.isInSight(cell))
      painter.place(onSquare(projection, cell, (size) => (heat ? coverOutlineArt : coveredArt)(size, effect, heading)));
}

/** The first crossing of the grid in a box that has no sign yet. Signs with names go one above another, while there is room. */
function freeCrossing({ left, top, right, bottom }: Box, isNamed: boolean, taken: Set<string>): Coord {
  const spot = { x: Math.min(left + 1, right), y: bottom };
  while (taken.has(`${spot.x} ${spot.y}`) && spot.x <= right)
    if (isNamed && spot.y > top) spot.y--;
    else spot.x += isNamed ? NAME_SQUARES : 1;
  taken.add(`${spot.x} ${spot.y}`);
  return spot;
}

function drawLaneName(painter: Painter, projection: Projection, name: string, { left, right, bottom }: Box): void {
  const spot = projection.pointOf((left + right + 1) / 2, bottom + 1);
  write(painter, name, spot, { size: SMALLEST_TEXT, colour: colours.sand, align: 'centre' });
}

/** What stands over them: the hulls under a flare, and each flash's sign, on a crossing of the grid where no marker lies. */
export function drawWeaponSigns(painter: Painter, projection: Projection, picture: BoardPicture): void {
  const { lights = [], heat, isOpen } = picture;
  for (const { cell, found } of heat || isOpen ? [] : lights)
    if (found && projection.isInSight(cell)) stand(painter, projection, hullArt(projection.markerAt(cell.y)), cell);
  if (heat) drawCover(painter, projection, picture);
  const isNamed = projection.cell >= SMALLEST_CELL && projection.water.width >= LEAST_NAMED_SEA;
  const taken = new Set<string>();
  const names: { row: number; from: number; to: number }[] = [];
  for (const [box, flashes] of byArea(projection, picture.flashes))
    for (const { weapon, ship, area, isLane } of flashes) {
      if (isLane) {
        if (isNamed) drawLaneName(painter, projection, ship, box);
        continue;
      }
      const spot = freeCrossing(box, isNamed, taken);
      const size = clamp(Math.round(projection.markerAt(spot.y - 0.5) * 0.62), 12, 24);
      const { x, y } = projection.pointOf(spot.x, spot.y);
      painter.stamp(weaponArt(weapon, size, 'flash'), { x: x - size / 2, y: y - size / 2 });
      // A name runs to the left only where it would leave the board.
      const way =
        x + size + WIDEST_NAME > projection.pointOf(projection.first.x + projection.columns, spot.y).x ? -1 : 1;
      const style = {
        size: SMALLEST_TEXT,
        colour: colours.flash,
        fit: WIDEST_NAME,
        align: way > 0 ? 'left' : 'right',
      } as const;
      const end = x + way * (size / 2 + 6 + Math.min(WIDEST_NAME, textWidth(ship, style)) + MAP);
      const name = { row: spot.y, from: Math.min(x, end), to: Math.max(x, end) };
      if (!isNamed || names.some(({ row, from, to }) => row === name.row && from < name.to && to > name.from)) continue;
      names.push(name);
      // One area may lie in another, so a small map says which is this ship's.
      const reach = size / 2 + 6 + write(painter, ship, { x: x + way * (size / 2 + 3), y }, style) + MAP / 2;
      painter.stamp(flashMapArt(area, picture.sea, MAP), { x: x + way * reach - MAP / 2, y: y - MAP / 2 });
    }
}
