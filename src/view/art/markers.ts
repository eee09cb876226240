// Markers: what is drawn on a square. Each differs in shape as well as colour, so a board reads in greyscale.
// Takes the size of a square; gives art.
import { blend, disc, emblem, fill, glowing, ring, stroke, type Art, type Pen } from '../paint/art';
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

/** One square of land. It runs to the edge on each side where the next square is land too: up, down, left, right. */
export function islandArt(cell: number, joined: readonly boolean[], hasPeak: boolean): Art {
  const [up, down, left, right] = joined;
  const land = (pen: Pen, shore: number, colour: string) => {
    const reach = (isJoined: boolean | undefined) => (isJoined ? 52 : 50 - shore);
    const corner = (a: boolean | undefined, b: boolean | undefined) => (a || b ? 0 : 46 - shore);
    pen.beginPath();
    pen.roundRect(-reach(left), -reach(up), reach(left) + reach(right), reach(up) + reach(down), [
      corner(up, left),
      corner(up, right),
      corner(down, right),
      corner(down, left),
    ]);
    pen.fillStyle = colour;
    pen.fill();
  };
  return emblem(
    `island ${joined.join()} ${hasPeak}`,
    cell,
    (pen) => {
      land(pen, 2, '#2b7f93');
      land(pen, 8, colours.sand);
      land(pen, 18, colours.grass);
      fill(pen, hasPeak ? 'M-22 15-5-20 5 0 12-8 24 15Z' : 'M-18 6-11-12-4 6ZM4 16 11-2 18 16Z', '#2a5a38');
      if (hasPeak) fill(pen, 'M-22 15-5-20-7 15Z', '#74b076');
    },
    1,
  );
}

/** A blue ring with sights. Over a square that is spent it is grey, broken and has none. */
export const cursorArt = (cell: number, isSpent: boolean, hasSights = true): Art =>
  emblem(
    `cursor ${isSpent} ${hasSights}`,
    cell,
    (pen) => {
      if (isSpent) {
        pen.setLineDash([26, 8.5]);
        return ring(pen, 0, 0, 44, colours.spent, 11);
      }
      // Over the coach's figures it stays out of their way.
      if (!hasSights) {
        ring(pen, 0, 0, 52, colours.night, 20);
        return ring(pen, 0, 0, 52, colours.cursor, 11);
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
