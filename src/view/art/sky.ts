// The sky: stars, clouds or an aurora over a far coast, and the moon and the lighthouse's beam.
import { at, range } from '../../core/lists';
import { createRandom, type Random } from '../../core/random';
import type { Size } from '../../core/rules/coordinates';
import type { Sky } from '../../game/shell/screen';
import type { Point } from '../layout/rect';
import { blend, disc, emblem, fill, haze, polygon, type Art, type Pen } from '../paint/art';
import { colours, faded, mixed, skies } from '../theme';

/** As shares of the screen's width. */
export const MOON_X = 0.79;
const LIGHTHOUSE_X = 0.265;

const WEATHER: Record<Sky, { stars: number; clouds: number; moon: number }> = {
  clear: { stars: 1, clouds: 7, moon: 1 },
  overcast: { stars: 0.1, clouds: 46, moon: 0.6 },
  rain: { stars: 0, clouds: 60, moon: 0.3 },
  dawn: { stars: 0.3, clouds: 22, moon: 0.8 },
  aurora: { stars: 1.2, clouds: 0, moon: 0.9 },
};

export const moonlight = (sky: Sky): number => WEATHER[sky].moon;

const coastScale = (width: number) => Math.min(1, 0.35 + width / 1900);
/** The lamp, from the horizon's left end. */
export const lampOf = (width: number): Point => ({ x: width * LIGHTHOUSE_X, y: -47 * coastScale(width) });

function paintStars(pen: Pen, { width, height }: Size, density: number, random: Random): void {
  for (const _ of range(Math.round((width * height * density) / 1500))) {
    const [x, y, size] = [random() * width, random() * (height - 14), random() ** 4];
    pen.fillStyle = faded(colours.text, 0.25 + 0.75 * size);
    pen.fillRect(x, y, 0.9 + size * 1.2, 0.9 + size * 1.2);
  }
}

/** Curtains of light: many thin rays that rise from a winding hem. */
function paintAurora(pen: Pen, { width, height }: Size, random: Random): void {
  const { cloud } = skies.aurora;
  const ray = blend(
    pen.createLinearGradient(0, 0, 0, -1),
    faded(cloud, 0),
    cloud,
    faded(cloud, 0.5),
    '#3f8cf055',
    '#a05ff033',
    '#a05ff000',
  );
  for (const [base, reach] of [
    [26, 80],
    [height * 0.45, 170],
  ] as const) {
    const phase = random() * 9;
    for (let x = 0; x < width; x += 4) {
      const hem = height - base - reach * (0.14 * Math.sin(x / 120 + phase) + 0.06 * Math.sin(x / 43));
      pen.save();
      pen.transform(1, 0, -reach * 0.15, reach * (0.85 + 0.3 * random()), x, hem + reach * 0.16);
      pen.globalAlpha = (0.3 + 0.24 * Math.sin(x / 170 + phase)) * (0.75 + 0.25 * random());
      pen.fillStyle = ray;
      pen.fillRect(0, -1, 4, 1);
      pen.restore();
    }
  }
}

/** Those near the horizon are further off, so they are flatter, and those near the moon catch its light. */
function paintClouds(pen: Pen, sky: Sky, { width, height }: Size, random: Random): void {
  const { cloud, light } = skies[sky];
  for (const _ of range(Math.round((WEATHER[sky].clouds * width) / 700))) {
    const [x, up] = [random() * width, random() ** 1.8];
    const lit = Math.max(0, 1 - Math.abs(x / width - MOON_X) * 5);
    const shade = mixed(cloud, light, lit * 0.35, 0.55 + random() * 0.6);
    const spot = { x, y: height - 10 - up * height };
    haze(
      pen,
      spot,
      70 + random() * 120 + up * 120,
      4 + random() * 5 + up * 30,
      faded(shade, 0.6),
      faded(shade, 0.3),
      faded(shade, 0),
    );
  }
}

function paintCoast(pen: Pen, sky: Sky, { width, height }: Size): void {
  const { air, light } = skies[sky];
  const scale = coastScale(width);
  const land = (x: number, path: string, depth: number) => {
    pen.save();
    pen.transform(scale, 0, 0, scale, x * width, height);
    fill(pen, path, mixed(at(air, 3), colours.abyss, depth));
    pen.restore();
  };
  land(0.04, 'M-150 0-90-15-50-9 10-27 50-17 80-20 170 0Z', 0.45);
  land(0.93, 'M-130 0-80-10-40-7 10-21 60-12 160 0Z', 0.5);
  land(
    LIGHTHOUSE_X,
    'M-120 0-70-9-48-8-22-20 14-22 34-11 62-12 110 0ZM-5-20-3-43H3L5-20ZM-6-43H6V-45H-6ZM-5-50 0-55 5-50Z',
    0.86,
  );
  const lamp = lampOf(width);
  haze(pen, { x: lamp.x, y: height + lamp.y }, 22, 22, light, faded(light, 0.3), faded(light, 0.08), faded(light, 0));
}

/** Its lower edge is the horizon. The glow lies low, so that a strip of sky shows it too. */
export function skyArt(sky: Sky, size: Size): Art {
  const { width, height } = size;
  return {
    key: `sky ${sky}`,
    width,
    height,
    isOpaque: true,
    paint(pen) {
      const random = createRandom('sky', sky);
      const air = pen.createLinearGradient(0, 0, 0, height);
      [0, 0.55, 0.8, 0.93, 1].forEach((stop, place) => air.addColorStop(stop, at(skies[sky].air, place)));
      pen.fillStyle = air;
      pen.fillRect(0, 0, width + 1, height + 1);
      paintStars(pen, size, WEATHER[sky].stars, random);
      if (sky === 'aurora') paintAurora(pen, size, random);
      paintClouds(pen, sky, size, random);
      paintCoast(pen, sky, size);
    },
  };
}

/** The moon in its halo, which is five times as wide. */
export const moonArt = (sky: Sky, size: number): Art =>
  emblem(`moon ${sky}`, size * 5, (pen) => {
    const { light } = skies[sky];
    haze(pen, { x: 0, y: 0 }, 50, 50, ...[0.6, 0.26, 0.1, 0.03, 0].map((alpha) => faded(light, alpha)));
    disc(pen, 0, 0, 10, mixed(light, colours.miss, 0.3));
    for (const [x, y, radius] of [
      [-3, -3, 2.6],
      [3.5, 2, 1.9],
      [-1.5, 5, 1.3],
      [4, -4.5, 1],
    ] as const)
      disc(pen, x, y, radius, faded(at(skies[sky].air, 2), 0.16));
  });

/** The lighthouse's beam, from the middle of its left edge. */
export function beamArt(sky: Sky, length: number): Art {
  const height = Math.round(length * 0.15);
  const { light } = skies[sky];
  return {
    key: `beam ${sky}`,
    width: length,
    height,
    paint(pen) {
      const shine = blend(
        pen.createLinearGradient(0, 0, length, 0),
        faded(light, 0.4),
        faded(light, 0.1),
        faded(light, 0),
      );
      for (const spread of [0.5, 0.3])
        fill(
          pen,
          polygon([
            { x: 0, y: height / 2 },
            ...[-1, 1].map((side) => ({ x: length, y: height * (0.5 + side * spread) })),
          ]),
          shine,
        );
    },
  };
}

/** A sheet of falling rain, which repeats from top to bottom. */
export function rainArt({ width, height }: Size): Art {
  return {
    key: 'rain',
    width,
    height,
    paint(pen) {
      const random = createRandom('rain');
      pen.strokeStyle = faded(skies.rain.light, 0.22);
      for (const _ of range(Math.round((width * height) / 5000))) {
        const [x, y, length] = [random() * width, random() * (height - 26), 10 + random() * 16];
        pen.moveTo(x, y);
        pen.lineTo(x - length * 0.14, y + length);
      }
      pen.stroke();
    },
  };
}
