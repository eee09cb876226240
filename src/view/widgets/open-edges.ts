// Shows on which sides a scrolled sea goes on: there its rim is broken, and arrows point out of it.
import type { Size } from '../../core/rules/coordinates';
import { arrowArt, type Heading } from '../art/surfaces';
import type { Projection } from '../layout/projection';
import { bottom, rect, right, type Rect } from '../layout/rect';
import type { Painter } from '../paint/painter';
import { colours } from '../theme';

const BAND = 8;
const ARROW = 14;
const ARROWS_APART = 72;

/** The sides beyond which there are squares out of sight. */
export function openSides({ first, columns, rows }: Projection, sea: Size): Heading[] {
  const isOpen = {
    left: first.x > 0,
    right: first.x + columns < sea.width,
    up: first.y > 0,
    down: first.y + rows < sea.height,
  };
  return (['left', 'right', 'up', 'down'] as const).filter((side) => isOpen[side]);
}

function bandOf(water: Rect, side: Heading): Rect {
  if (side === 'left' || side === 'right')
    return rect((side === 'left' ? water.x : right(water)) - BAND / 2, water.y, BAND, water.height);
  return rect(water.x, (side === 'up' ? water.y : bottom(water)) - BAND / 2, water.width, BAND);
}

export function drawOpenEdges(painter: Painter, frame: Projection, sea: Size): void {
  for (const side of openSides(frame, sea)) {
    const band = bandOf(frame.water, side);
    const count = Math.max(1, Math.round(Math.max(band.width, band.height) / ARROWS_APART));
    painter.fill(band, colours.night, 0.9);
    for (let arrow = 0; arrow < count; arrow++) {
      const share = (arrow + 0.5) / count;
      const [across, down] = band.width > band.height ? [share, 0.5] : [0.5, share];
      painter.sprite(arrowArt(side, ARROW, colours.amber), {
        x: band.x + band.width * across,
        y: band.y + band.height * down,
      });
    }
  }
}
