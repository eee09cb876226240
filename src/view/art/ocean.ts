// The open sea: still water under the moon, and the lines of swell that roll across it.
import { at } from '../../core/lists';
import { createRandom, type Random } from '../../core/random';
import type { Size } from '../../core/rules/coordinates';
import type { Sky } from '../../game/shell/screen';
import { blend, haze, type Art, type Pen } from '../paint/art';
import { colours, faded, mixed, skies } from '../theme';
import { MOON_X, moonlight } from './sky';

/** How high a wave is drawn, so far below the horizon. */
export const waveHeight = (below: number): number => 1.6 + below * 0.026;

/** One row of waves. Each is a dark trough under a lit crest, and those in the moon's path shine. */
function paintWaves(pen: Pen, sky: Sky, width: number, y: number, below: number, random: Random): void {
  const { crest, light } = skies[sky];
  const height = waveHeight(below);
  const lens = (x: number, top: number, length: number, thickness: number, colour: string) => {
    pen.beginPath();
    pen.moveTo(x - length / 2, top + thickness * 0.5);
    pen.bezierCurveTo(
      x - length * 0.15,
      top + thickness * 0.4,
      x - length * 0.1,
      top - thickness,
      x + length * 0.06,
      top - thickness * 0.5,
    );
    pen.quadraticCurveTo(x + length * 0.2, top + thickness * 0.2, x + length / 2, top + thickness * 0.4);
    pen.quadraticCurveTo(x, top + thickness * 0.8, x - length / 2, top + thickness * 0.5);
    pen.fillStyle = colour;
    pen.fill();
  };
  for (let x = -random() * 30; x < width + 40;) {
    const length = (14 + height * 6) * (0.5 + random());
    const top = y + (random() - 0.5) * height;
    const shine =
      moonlight(sky) * Math.exp(-(((x - width * MOON_X) / (34 + below * 0.2)) ** 2)) * Math.exp(-below / 620);
    lens(
      x + length * 0.1,
      top + height * 0.24,
      length * 1.25,
      height * 0.5,
      faded(colours.abyss, 0.1 + random() * 0.14),
    );
    lens(
      x,
      top,
      length,
      height * 0.2 + shine * 0.9,
      faded(
        mixed(crest, light, Math.min(1, shine * 1.6)),
        Math.min(1, 0.1 + random() * 0.22 + shine * (0.3 + random() * 0.6)),
      ),
    );
    x += length * (0.7 + random() * 1.1) * (1 - shine * 0.55);
  }
}

/** Its upper edge is the horizon. */
export function oceanArt(sky: Sky, { width, height }: Size): Art {
  const { water, air, light } = skies[sky];
  return {
    key: `ocean ${sky}`,
    width,
    height,
    isOpaque: true,
    paint(pen) {
      const depths = pen.createLinearGradient(0, 0, 0, height);
      [0, 0.09, 0.3, 0.6, 1].forEach((stop, place) => depths.addColorStop(stop, at(water, place)));
      pen.fillStyle = depths;
      pen.fillRect(0, 0, width + 1, height + 1);
      pen.fillStyle = blend(pen.createLinearGradient(0, 0, 0, 16), faded(at(air, 4), 0.5), faded(at(air, 4), 0));
      pen.fillRect(0, 0, width + 1, 16);
      haze(
        pen,
        { x: width * MOON_X, y: 0 },
        150,
        380,
        ...[0.3, 0.1, 0.03, 0].map((alpha) => faded(light, alpha * moonlight(sky))),
      );
      const random = createRandom('ocean');
      for (let below = 3; below < height; below += waveHeight(below) * 2.1)
        paintWaves(pen, sky, width, below, below, random);
    },
  };
}

/** How far below the horizon each line of swell lies. */
export function swellLines(depth: number): number[] {
  const lines = [];
  for (let below = 6; below < depth; below += waveHeight(below) * 1.7 + 2) lines.push(Math.round(below));
  return lines;
}

export function swellArt(sky: Sky, width: number, below: number): Art {
  const height = Math.ceil(waveHeight(below) * 2 + 3);
  return {
    key: `swell ${sky} ${below}`,
    width,
    height,
    paint(pen) {
      const random = createRandom('swell', String(below));
      paintWaves(pen, sky, width, height * 0.45, below, random);
    },
  };
}
