// What a menu asks of the stage: a few ships under way in a box, and where the horizon lies.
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

/** So that no board hangs in the sky. */
export function keepHorizonAbove({ scenery }: Painter, water: Rect): void {
  scenery.horizon = Math.min(scenery.horizon, Math.round(water.y) - 14);
}
