// The pictures of a game's end: the winner's rays, the grade's medal, the coach's pins and the line round a ship.
import { range } from '../../core/lists';
import { along, type MooredShip } from '../../core/rules/layout';
import { boundsOf, type Projection } from '../layout/projection';
import {
  blend,
  disc,
  emblem,
  fill,
  glowing,
  placed,
  polygon,
  ring,
  stroke,
  TURN,
  type Art,
  type PlacedArt,
} from '../paint/art';
import { colours, faded, mixed } from '../theme';

const RAYS = 14;

const spoke = (turns: number, radius: number) => ({
  x: Math.sin(turns * TURN) * radius,
  y: -Math.cos(turns * TURN) * radius,
});

const star = (points: number, outer: number, inner: number) =>
  polygon(range(points * 2).map((corner) => spoke(corner / points / 2, corner % 2 ? inner : outer)));

/** Light that streams from behind a winner. */
export const raysArt = (size: number, colour: string): Art =>
  emblem(`rays ${colour}`, Math.round(size), (pen) => {
    const light = (...alphas: number[]) =>
      blend(pen.createRadialGradient(0, 0, 0, 0, 0, 50), ...alphas.map((alpha) => faded(colour, alpha)));
    disc(pen, 0, 0, 50, light(0.9, 0.45, 0.1, 0));
    for (const ray of range(RAYS))
      fill(
        pen,
        polygon([{ x: 0, y: 0 }, spoke(ray / RAYS, 50), spoke((ray + 0.45) / RAYS, 50)]),
        light(1, 0.8, 0.35, 0),
      );
  });

/** A rosette with a dark middle, for a letter or a number. */
export const medalArt = (size: number, colour: string): Art =>
  emblem(
    `medal ${colour}`,
    Math.round(size),
    (pen) => {
      const shine = blend(
        pen.createLinearGradient(-30, -45, 30, 45),
        mixed(colour, colours.miss, 0.6),
        colour,
        mixed(colour, colour, 0, 0.65),
      );
      glowing(pen, faded(colour, 0.6), 8, () => fill(pen, star(16, 49, 42), shine));
      disc(pen, 0, 0, 35, colours.night);
      ring(pen, 0, 0, 31, faded(colour, 0.55), 1.5);
    },
    size * 0.14,
  );

/** A star for the best shot and a warning for the worst. Each stands by its words and on its square. */
export const pinArt = (size: number, kind: 'best' | 'worst'): Art =>
  emblem(
    `pin ${kind}`,
    Math.round(size),
    (pen) => {
      const shape = kind === 'best' ? star(5, 48, 22) : 'M0-40 43 36H-43Z';
      stroke(pen, shape, colours.night, 18);
      stroke(pen, shape, kind === 'best' ? colours.sonar : colours.amber, 6);
      fill(pen, shape, kind === 'best' ? colours.sonar : colours.amber);
      if (kind === 'worst') stroke(pen, 'M0-12V8M0 25V25.1', colours.night, 11);
    },
    size * 0.12,
  );

/** A lit line round a ship's squares. */
export function berthArt(projection: Projection, { berth, type }: MooredShip, colour: string): PlacedArt {
  const end = along(berth, type.length - 1);
  const corners = projection.quadOf(berth, end.x - berth.x + 1, end.y - berth.y + 1);
  const key = `berth ${projection.key} ${berth.x} ${berth.y} ${end.x} ${end.y} ${colour}`;
  return placed(key, boundsOf(corners), 14, (pen) => {
    fill(pen, polygon(corners), faded(colour, 0.35));
    glowing(pen, colour, 10, () => stroke(pen, polygon(corners), colour, projection.cell > 12 ? 3 : 2));
  });
}

/** Night that falls over the foot of the screen. */
export const shadeArt = (width: number, height: number): Art => ({
  key: 'shade',
  width,
  height,
  paint(pen) {
    pen.fillStyle = blend(pen.createLinearGradient(0, 0, 0, 44), faded(colours.night, 0), faded(colours.night, 0.78));
    pen.fillRect(0, 0, width, height);
  },
});
