// Markers: what is drawn on a square. Each differs in shape as well as colour, so a board reads in greyscale.
// Takes the size of a square; gives art.
import { blend, disc, emblem, fill, glowing, ring, stroke, type Art } from '../paint/art';
import { colours, faded } from '../theme';

/** A small white dot in a ripple. */
export const missArt = (cell: number): Art =>
  emblem('miss', cell, (pen) => {
    ring(pen, 0, 0, 32, faded(colours.miss, 0.35), 3);
    disc(pen, 0, 0, 17, colours.miss);
  });

/** A large red disc with a cross. On a wreck it is smaller, to let the ship show. */
export const hitArt = (cell: number, isOnWreck: boolean): Art =>
  emblem(`hit ${isOnWreck}`, cell, (pen) => {
    if (isOnWreck) pen.scale(0.8, 0.8);
    glowing(pen, isOnWreck ? colours.night : colours.hit, 14, () => disc(pen, 0, 0, 32, colours.hit));
    stroke(pen, 'M-12-12 12 12M12-12-12 12', colours.miss, 6);
  });

/** A dash: no ship can be here. */
export const clearArt = (cell: number): Art =>
  emblem('clear', cell, (pen) => stroke(pen, 'M-13 0H13', colours.muted, 7));

export const islandArt = (cell: number): Art =>
  emblem('island', cell, (pen) => {
    const coast = 'M-40-14Q-40-42-10-41Q8-46 24-38Q46-32 41-4Q47 22 28 37Q8 45-12 40Q-44 40-41 12Z';
    glowing(pen, colours.grid, 8, () => fill(pen, coast, colours.sand));
    pen.scale(0.74, 0.74);
    fill(pen, coast, colours.grass);
    fill(pen, 'M-26 18-6-24 6 0 14-10 28 18Z', '#2a5a38');
    fill(pen, 'M-26 18-6-24-8 18Z', '#74b076');
  });

/** A blue ring with sights. Over a square that is spent it is grey, broken and has none. */
export const cursorArt = (cell: number, isSpent: boolean): Art =>
  emblem(
    `cursor ${isSpent}`,
    cell,
    (pen) => {
      if (isSpent) {
        pen.setLineDash([26, 8.5]);
        return ring(pen, 0, 0, 44, colours.spent, 11);
      }
      glowing(pen, colours.cursor, 16, () => ring(pen, 0, 0, 40, colours.cursor, 11));
      stroke(pen, 'M0-58V-27M0 58V27M-58 0H-27M58 0H27', colours.text, 4.5);
    },
    cell * 0.3,
  );

/** Corner brackets round the latest shot. */
export const latestArt = (cell: number): Art =>
  emblem('latest', cell, (pen) =>
    stroke(pen, 'M-44-24V-44H-24M24-44H44V-24M44 24V44H24M-24 44H-44V24', colours.amber, 7),
  );

/** A soft ball of light, for embers and blasts. */
export const glowArt = (size: number, core: string, edge: string): Art =>
  emblem(`glow ${core} ${edge}`, size, (pen) =>
    disc(pen, 0, 0, 50, blend(pen.createRadialGradient(0, 0, 0, 0, 0, 50), core, faded(edge, 0.7), faded(edge, 0))),
  );

/** A thin ring, to be grown. */
export const rippleArt = (size: number, colour: string): Art =>
  emblem(`ripple ${colour}`, size, (pen) => ring(pen, 0, 0, 47, colour, 3.5));

/** A missile that points right, with its flame. */
export const missileArt = (size: number): Art =>
  emblem('missile', size, (pen) => {
    glowing(pen, colours.amber, 12, () =>
      fill(
        pen,
        'M-14-7-48 0-14 7Z',
        blend(pen.createLinearGradient(-14, 0, -48, 0), '#fff6d6', colours.amber, colours.hit),
      ),
    );
    fill(pen, 'M-18-16-4-6V6L-18 16Z', colours.muted);
    fill(pen, 'M-16-7H24V7H-16Z', colours.text);
    fill(pen, 'M24-7Q38-6 45 0Q38 6 24 7Z', colours.hit);
  });
