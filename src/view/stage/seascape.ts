// Paints the sky and the moving sea, down to the lighthouse and the rain. It loads after the game's first frame.
import { range } from '../../core/lists';
import type { Sky } from '../../game/shell/screen';
import { oceanArt, swellArt, swellLines, waveHeight } from '../art/ocean';
import { beamArt, lampOf, MOON_X, moonArt, moonlight, rainArt, skyArt } from '../art/sky';
import type { Rect } from '../layout/rect';
import { drawSquadron } from './squadron';
import { wave } from '../motion';
import type { Image, Painter } from '../paint/painter';
import { timings } from '../theme';

/** The horizon is never lower than this share of the screen. */
export const LOWEST_HORIZON = 0.6;
const RAIN_SHEET = 240;
const RAIN_PER_MS = 0.9;

/** The horizon's height on the screen at a time. */
export type Horizon = (now: number) => number;

/** Keeps an image as far from the horizon as it was put from the screen's top. */
function tie(painter: Painter, image: Image, horizon: Horizon): void {
  const { y } = image;
  painter.animate((now) => (image.y = y + painter.snap(horizon(now))));
}

/** Each line fades in, rolls a little nearer and fades out, and no two are in step. */
function drawSwell(painter: Painter, sky: Sky, horizon: Horizon): void {
  const { width, height } = painter.display;
  swellLines(height).forEach((below, line) => {
    const size = waveHeight(below);
    const image = painter.stamp(swellArt(sky, width + 60, below), { x: 0, y: 0 });
    painter.animate((now) => {
      const phase = ((painter.isCalm ? 0 : now) / timings.swell + line * 0.382) % 1;
      const y = horizon(now) + below + size * (phase * 1.6 - 1.6);
      image.setPosition(painter.snap(-30 + (phase - 0.5) * size * (line % 2 ? 2.6 : -1.8)), painter.snap(y));
      const isShown = y < height && (line * 0.618) % 1 < painter.detail;
      image.setAlpha(isShown ? Math.sin(phase * Math.PI) : 0);
    });
  });
}

function drawRain(painter: Painter): void {
  const { width, height } = painter.display;
  for (const sheet of range(Math.ceil(height / RAIN_SHEET) + 1)) {
    const image = painter.stamp(rainArt({ width, height: RAIN_SHEET }), { x: 0, y: 0 });
    painter.animate((now) => {
      image.y = painter.snap((sheet - 1) * RAIN_SHEET + ((now * RAIN_PER_MS) % RAIN_SHEET));
      image.setAlpha(painter.detail > 0.5 ? 1 : 0);
    });
  }
}

export interface Seascape {
  readonly sky: Sky;
  readonly horizon: Horizon;
  /** Where ships sail, and since when. */
  readonly squadron: { readonly room: Rect; readonly since: number } | null;
}

export function drawSeascape(painter: Painter, { sky, horizon, squadron }: Seascape): void {
  const { width, height } = painter.display;
  const air = Math.ceil(height * LOWEST_HORIZON);
  tie(painter, painter.stamp(skyArt(sky, { width, height: air }), { x: 0, y: 1 - air }), horizon);

  const moonSize = Math.round(Math.min(46, 14 + width / 40));
  const moon = painter
    .stamp(moonArt(sky, moonSize), { x: width * MOON_X - moonSize * 2.5, y: 0 })
    .setAlpha(moonlight(sky));
  // An upright screen has its heading across the whole sky, so there the moon hangs low.
  const heightOf = (sea: number) => (painter.display.shape === 'tall' ? sea - moonSize * 0.9 : sea * 0.45);
  painter.animate((now) => (moon.y = painter.snap(heightOf(horizon(now)) - moonSize * 2.5)));

  const beam = painter.sprite(beamArt(sky, Math.round(width * 0.2)), lampOf(width)).setOrigin(0, 0.5);
  tie(painter, beam, horizon);
  painter.decorate((now) => painter.resize(beam, wave(now, timings.beacon, 0.7), 1));

  tie(painter, painter.stamp(oceanArt(sky, { width, height }), { x: 0, y: 0 }), horizon);
  drawSwell(painter, sky, horizon);
  if (squadron) drawSquadron(painter, squadron.room, horizon(Infinity), squadron.since);
  if (sky === 'rain' && !painter.isCalm) drawRain(painter);
}
