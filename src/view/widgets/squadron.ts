// Asks the stage for a few ships under way in a box, with the horizon behind them.
import { cutTop, type Rect } from '../layout/rect';
import type { Painter } from '../paint/painter';

const LEAST_HEIGHT = 110;

/** `sky` is the share of the box that lies above the horizon. A box that is too small stays empty. */
export function showSquadron(painter: Painter, box: Rect, sky = 0): void {
  if (box.height < LEAST_HEIGHT) return;
  const [, sea] = cutTop(box, box.height * sky);
  if (sky) painter.scenery.horizon = Math.round(sea.y);
  painter.scenery.squadron = cutTop(sea, sea.height * 0.14)[1];
}
