// Heat widget: the coach's chances on a sea. A likelier square is larger and brighter, and has its figure where that fits.
// Takes the chances and a projection; paints the squares in sight. It reads without colour.

import { at } from '../../core/lists';
import { indexOf, type Size } from '../../core/rules/coordinates';
import { percentFigure } from '../../core/text';
import { onSquare } from '../art/water';
import type { Projection } from '../layout/projection';
import { emblem } from '../paint/art';
import { write } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, SMALLEST_CELL, SMALLEST_TEXT } from '../theme';

/** From least to most likely. The first three take light figures, and the others dark. */
const RAMP = ['#1d3a6b', '#3a4f86', '#80508f', '#e08a5c', '#ffb347', '#fff0a8'];
const FIRST_BRIGHT = 3;
/** Below this every figure would be 0, 1 or 2, and sizes say more. */
const LEAST_FIGURE = 0.04;

function tileArt(cell: number, step: number, hasFigure: boolean) {
  const half = hasFigure ? 46 : 14 + (32 * step) / (RAMP.length - 1);
  return emblem(`heat ${step} ${hasFigure}`, cell, (pen) => {
    pen.fillStyle = at(RAMP, step);
    pen.roundRect(-half, -half, 2 * half, 2 * half, 8);
    pen.fill();
  });
}

export function drawHeat(painter: Painter, heat: Float64Array, sea: Size, projection: Projection): void {
  const { first, columns, rows, cell } = projection;
  const hottest = heat.reduce((most, chance) => Math.max(most, chance), 0);
  const coldest = heat.reduce((least, chance) => Math.min(least, chance || 1), 1);
  const hasFigures = cell >= SMALLEST_CELL && hottest >= LEAST_FIGURE;
  const size = Math.max(SMALLEST_TEXT, Math.round(cell * (projection.isFlat ? 0.4 : 0.6)));
  for (let y = first.y; y < first.y + rows; y++) {
    for (let x = first.x; x < first.x + columns; x++) {
      const chance = at(heat, indexOf({ x, y }, sea));
      if (!chance) continue;
      const step = Math.min(
        RAMP.length - 1,
        Math.floor(
          (hottest > coldest ? (chance - coldest) / (hottest - coldest) : chance) ** 0.8 * (RAMP.length - 0.5),
        ),
      );
      painter.place(onSquare(projection, { x, y }, (size) => tileArt(size, step, hasFigures)));
      if (hasFigures)
        write(painter, percentFigure(chance), projection.middleOf({ x, y }), {
          size,
          align: 'centre',
          colour: step < FIRST_BRIGHT ? colours.text : colours.night,
          isBare: true,
        });
    }
  }
}
