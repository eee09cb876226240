// Fire and water: flames, blasts, the light that they throw, shells, and the column that a miss raises.
import { range } from '../../core/lists';
import { createRandom } from '../../core/random';
import { blend, disc, emblem, fill, haze, TURN, type Art } from '../paint/art';
import { colours, faded, fire, mixed, shipColours } from '../theme';

const MIDDLE = { x: 0, y: 0 };

/** An oval of light on the water. */
export const lightArt = (width: number, height: number, colour: string, strength: number): Art => ({
  key: `light ${colour} ${strength}`,
  width: Math.round(width),
  height: Math.round(height),
  paint: (pen) =>
    haze(
      pen,
      { x: width / 2, y: height / 2 },
      width / 2,
      height / 2,
      ...[1, 0.5, 0.2, 0.06, 0].map((alpha) => faded(colour, alpha * strength)),
    ),
});

const TONGUES = [
  'M-26 40Q-44 8-20-16Q-18-2-10 0Q-16-28 4-50Q6-26 20-14Q26-18 25-28Q46 8 26 40Q0 54-26 40Z',
  'M-24 40Q-38 14-27-22Q-20-8-14-8Q-14-30-6-46Q16-26 12-4Q20-8 24-18Q40 14 24 40Q0 52-24 40Z',
];

/** It stands on the middle of its lower edge. */
export const flameArt = (size: number, shape: number): Art =>
  emblem(`flame ${shape}`, size, (pen) => {
    const tongues = TONGUES[shape % TONGUES.length] ?? '';
    for (const [scale, top, foot] of [
      [1, fire.ember, fire.flame],
      [0.72, fire.flame, fire.bright],
      [0.42, fire.bright, fire.core],
    ] as const) {
      pen.save();
      pen.transform(scale * 0.8, 0, 0, scale, 0, 44 * (1 - scale));
      fill(pen, tongues, blend(pen.createLinearGradient(0, -50, 0, 30), top, foot));
      pen.restore();
    }
  });

/** A column of smoke that leans with the wind, lit from below. It stands on its lower right corner. */
export const smokeArt = (size: number): Art => ({
  key: 'smoke column',
  width: Math.round(size * 1.5),
  height: Math.round(size * 2.6),
  paint(pen) {
    const random = createRandom('smoke column');
    for (const up of range(22).map((puff) => 1 - puff / 22)) {
      const spot = { x: size * (1.25 - 0.72 * up ** 1.6 + (random() - 0.5) * 0.2 * up), y: size * (2.45 - 1.9 * up) };
      const [radius, shade] = [size * (0.2 + 0.32 * up), mixed(fire.ember, fire.soot, Math.min(1, up * 3.2))];
      haze(pen, spot, radius, radius, faded(shade, 0.62 - 0.4 * up), faded(shade, 0.4 - 0.26 * up), faded(shade, 0));
    }
  },
});

/** A ball of fire: dark billows round a white heart. */
export const fireballArt = (size: number): Art =>
  emblem('fireball', size, (pen) => {
    const random = createRandom('fireball');
    const billows = [
      [11, 29, 19, fire.ember, fire.smoke],
      [9, 20, 17, fire.flame, fire.ember],
      [7, 11, 15, fire.bright, fire.flame],
      [4, 4, 13, fire.core, fire.bright],
    ] as const;
    for (const [count, reach, radius, heart, edge] of billows)
      for (const billow of range(count)) {
        const [angle, out] = [((billow + random() * 0.6) * TURN) / count, reach * (0.8 + random() * 0.25)];
        const spot = { x: Math.cos(angle) * out, y: Math.sin(angle) * out };
        haze(pen, spot, radius, radius, heart, heart, faded(edge, 0.9), faded(edge, 0));
      }
  });

/** The first instant of a blast or of a gun's fire. */
export const starburstArt = (size: number): Art =>
  emblem('starburst', size, (pen) => {
    haze(pen, MIDDLE, 34, 34, fire.core, faded(fire.bright, 0.7), faded(fire.flame, 0));
    for (const ray of range(10)) {
      pen.rotate(TURN / 10);
      fill(pen, `M0-4 ${ray % 2 ? 32 : 50} 0 0 4Z`, fire.core);
    }
  });

/** A glowing shell at the right end of its streak. */
export const shellArt = (length: number): Art => ({
  key: 'shell',
  width: length,
  height: Math.round(length * 0.36),
  paint(pen) {
    const [head, radius] = [{ x: length * 0.82, y: length * 0.18 }, length * 0.18];
    const streak = blend(
      pen.createLinearGradient(0, 0, head.x, 0),
      faded(fire.flame, 0),
      faded(fire.flame, 0.7),
      fire.core,
    );
    haze(pen, head, radius, radius, faded(fire.bright, 0.9), faded(fire.flame, 0.3), faded(fire.flame, 0));
    fill(pen, `M0 ${head.y}L${head.x} ${head.y - radius * 0.3}V${head.y + radius * 0.3}Z`, streak);
    disc(pen, head.x, head.y, radius * 0.32, colours.miss);
  },
});

/** A column of water, which stands on the middle of its lower edge. */
export const plumeArt = (width: number): Art => ({
  key: 'plume',
  width,
  height: Math.round(width * 1.9),
  paint(pen) {
    const random = createRandom('plume');
    pen.translate(width / 2, width * 1.9);
    pen.scale(width / 100, width / 100);
    for (const [lean, reach, beam] of [
      [-30, 70, 12],
      [31, 82, 12],
      [-15, 128, 14],
      [14, 146, 14],
      [0, 180, 17],
    ] as const) {
      const jet = blend(
        pen.createLinearGradient(0, 0, 0, -reach),
        faded('#79c4ee', 0.75),
        faded(shipColours.foam, 0.85),
        faded(colours.miss, 0.3),
      );
      fill(
        pen,
        `M${lean / 3 - beam} -4Q${lean / 2 - beam * 0.5} ${-reach * 0.7} ${lean} ${-reach}Q${lean / 2 + beam * 0.5} ${-reach * 0.7} ${lean / 3 + beam} -4Z`,
        jet,
      );
      for (const _ of range(26)) {
        const up = random() ** 0.6;
        disc(
          pen,
          lean * up ** 1.5 + (random() - 0.5) * beam * 1.7,
          -6 - (reach - 4) * up,
          1 + random() * 4 * (1.2 - up),
          faded(colours.miss, 0.5 + random() * 0.5),
        );
      }
    }
    haze(pen, { x: 0, y: -12 }, 48, 12, colours.miss, faded(shipColours.foam, 0.7), faded(shipColours.foam, 0));
  },
});

/** A glow from the left edge, to be turned to any side of the screen. */
export const alarmArt = (depth: number, length: number, colour: string): Art => ({
  key: `alarm ${colour}`,
  width: depth,
  height: length,
  paint(pen) {
    pen.fillStyle = blend(
      pen.createLinearGradient(0, 0, depth, 0),
      ...[0.6, 0.24, 0.07, 0].map((alpha) => faded(colour, alpha)),
    );
    pen.fillRect(0, 0, depth, length);
  },
});
