// A board's own water, grid and rim, and the pictures that lie flat on its squares.
import { range } from '../../core/lists';
import type { Coord } from '../../core/rules/coordinates';
import { boundsOf, isCharted, type Projection } from '../layout/projection';
import { bottom } from '../layout/rect';
import { blend, fill, lineThrough, placed, polygon, stroke, type Art, type PlacedArt } from '../paint/art';
import { colours, faded, GRID_ALPHA } from '../theme';

/** The sea shows through it. The rim is amber on the board that has the focus. */
export function boardArt(projection: Projection, hasFocus: boolean): PlacedArt {
  const { columns, rows, water, cell } = projection;
  const whole = projection.scrolledTo({ x: 0, y: 0 });
  const rim = hasFocus ? colours.amber : colours.grid;
  return placed(`board ${whole.key} ${hasFocus}`, boundsOf(whole.outline), hasFocus ? 16 : 3, (pen) => {
    const outline = polygon(whole.outline);
    const shades = [faded(colours.waterLight, 0.4), faded(colours.waterDark, 0.36)];
    fill(pen, outline, blend(pen.createLinearGradient(0, water.y, 0, bottom(water)), ...shades));
    const lines = [
      ...range(columns - 1).map((x) => [whole.pointOf(x + 1, 0), whole.pointOf(x + 1, rows)]),
      ...range(rows - 1).map((y) => [whole.pointOf(0, y + 1), whole.pointOf(columns, y + 1)]),
    ];
    if (!isCharted(cell, columns * rows))
      stroke(pen, lines.map(lineThrough).join(''), faded(colours.grid, GRID_ALPHA), 1);
    // Wide, faint strokes glow as well as a blur would, at a fraction of its cost.
    for (const width of hasFocus ? [24, 14, 7] : []) stroke(pen, outline, faded(rim, 0.07), width);
    stroke(pen, outline, faded(rim, hasFocus ? 1 : 0.75), hasFocus ? 2.5 : 1.5);
  });
}

/** A wash of colour over so many squares. */
export function washArt(projection: Projection, from: Coord, columns: number, rows: number, colour: string): PlacedArt {
  const quad = projection.quadOf(from, columns, rows);
  const key = `wash ${projection.key} ${[from.x, from.y, columns, rows, colour].join()}`;
  return placed(key, boundsOf(quad), 1, (pen) => fill(pen, polygon(quad), colour));
}

/** A square picture, laid flat on one square. `art` makes it at a size. */
export function onSquare(projection: Projection, cell: Coord, art: (size: number) => Art): PlacedArt {
  if (projection.isFlat) return { ...art(projection.cell), ...projection.pointOf(cell.x, cell.y) };
  const quad = projection.quadOf(cell);
  const { width, height } = projection.sizeAt(cell.y);
  const [picture, size] = [art(Math.round(width)), Math.round(width)];
  const slant = projection.pointOf(cell.x + 0.5, cell.y + 1).x - projection.pointOf(cell.x + 0.5, cell.y).x;
  const left = (quad[0].x + quad[3].x - slant) / 2;
  return placed(
    `${picture.key} on ${projection.key} ${cell.x},${cell.y}`,
    boundsOf(quad),
    (picture.margin ?? 0) + 2,
    (pen) => {
      pen.transform(width / size, 0, slant / size, height / size, left, quad[0].y);
      picture.paint(pen);
    },
  );
}
