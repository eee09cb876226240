// Moving water: layers of wavelets that drift and fade in turn, so that the sea never jumps or repeats visibly.
// Takes a box; paints into it and keeps it moving.
import { wavesArt } from '../art/water';
import { inset, type Rect } from '../layout/rect';
import type { Painter } from '../paint/painter';
import { timings } from '../theme';

const LAYERS = 2;

export function drawWaves(painter: Painter, box: Rect, wave: number): void {
  const drift = wave * 0.5;
  const area = inset(box, drift + 1, 2);
  const { density } = painter.display;
  for (let layer = 0; layer < LAYERS; layer++) {
    const image = painter.stamp(wavesArt(area, layer, wave), area);
    const home = image.x;
    painter.decorate((now) => {
      const phase = (now / timings.swell + layer / LAYERS) % 1;
      // Whole pixels: without a graphics card, a picture between two pixels costs several times as much.
      image.x = home + Math.round((phase * 2 - 1) * drift * density) / density;
      image.setAlpha(Math.sin(phase * Math.PI));
    });
  }
}
