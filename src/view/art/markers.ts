// Markers: what is drawn on a square. Each differs in shape as well as colour, so a board reads in greyscale.
// Takes the size of a square; gives art.
import { disc, emblem, fill, haze, ring, stroke, TURN, type Art, type Pen } from '../paint/art';
import { colours, faded } from '../theme';

/** A small white dot in a ripple, which lies as flat as `squash` says. */
export const missArt = (cell: number, squash: number): Art =>
  emblem(
    `miss ${squash}`,
    cell,
    (pen) => {
      const reach = 32 * squash ** -0.6;
      pen.ellipse(0, squash < 1 ? 6 : 0, reach, reach * squash, 0, 0, TURN);
      Object.assign(pen, { strokeStyle: faded(colours.miss, 0.38), lineWidth: 3 });
      pen.stroke();
      disc(pen, 0, 1.5, 21, faded(colours.abyss, 0.5));
      disc(pen, 0, 0, 18, colours.miss);
    },
    cell * 0.2,
  );

/** A large red disc with a cross. On a wreck it is smaller, to let the ship show. */
export const hitArt = (cell: number, isOnWreck: boolean): Art =>
  emblem(`hit ${isOnWreck}`, cell, (pen) => {
    if (isOnWreck) pen.scale(0.74, 0.74);
    disc(pen, 0, 0, 37, faded(colours.abyss, 0.8));
    disc(pen, 0, 0, 32, colours.hit);
    stroke(pen, 'M-12-12 12 12M12-12-12 12', colours.miss, 6);
  });

/** A dash: no ship can be here. */
export const clearArt = (cell: number): Art =>
  emblem('clear', cell, (pen) => stroke(pen, 'M-13 0H13', colours.muted, 7));

/** One square of land. It runs to the edge on each side where the next square is land too: up, down, left, right. */
export function islandArt(cell: number, joined: readonly boolean[]): Art {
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
    `island ${joined.join()}`,
    cell,
    (pen) => {
      land(pen, 2, '#2b7f93');
      land(pen, 8, colours.sand);
      land(pen, 18, colours.grass);
    },
    1,
  );
}

/** What stands on an island: a peak, or trees. */
export const peakArt = (size: number, isPeak: boolean): Art =>
  emblem(`peak ${isPeak}`, size, (pen) => {
    fill(pen, isPeak ? 'M-26 15-5-24 5-2 12-10 27 15Z' : 'M-20 8-12-16-4 8ZM3 16 11-8 19 16Z', '#2a5a38');
    fill(pen, isPeak ? 'M-1 15-5-24 5-2 12-10 27 15Z' : 'M-12 8V-16L-4 8ZM11 16V-8L19 16Z', '#74b076');
  });

/** A blue ring with sights. Over a square that is spent it is grey, broken and has none. */
export const cursorArt = (cell: number, isSpent: boolean, hasSights = true, stretch = 1): Art =>
  emblem(
    `cursor ${isSpent} ${hasSights} ${stretch}`,
    cell,
    (pen) => {
      pen.scale(stretch, 1);
      if (isSpent) {
        // It stands clear of a hit's marker, on a dark ground that keeps it from the flames.
        ring(pen, 0, 0, 56, faded(colours.abyss, 0.85), 22);
        pen.setLineDash([34, 10]);
        return ring(pen, 0, 0, 56, colours.spent, 12);
      }
      // Over the coach's figures it stays out of their way.
      if (!hasSights) {
        ring(pen, 0, 0, 52, colours.night, 20);
        return ring(pen, 0, 0, 52, colours.cursor, 11);
      }
      haze(pen, { x: 0, y: 0 }, 84, 84, ...[0.3, 0.5, 0.16, 0].map((alpha) => faded(colours.cursor, alpha)));
      ring(pen, 0, 0, 40, colours.cursor, 11);
      stroke(pen, 'M0-58V-27M0 58V27M-58 0H-27M58 0H27', colours.text, 4.5);
    },
    cell * (0.85 * stretch - 0.5),
  );

/** Corner brackets round the latest shot. */
export const latestArt = (cell: number): Art =>
  emblem('latest', cell, (pen) =>
    stroke(pen, 'M-44-24V-44H-24M24-44H44V-24M44 24V44H24M-24 44H-44V24', colours.amber, 7),
  );

/** A thin ring, to be grown. */
export const rippleArt = (size: number, colour: string): Art =>
  emblem(`ripple ${colour}`, size, (pen) => ring(pen, 0, 0, 47, colour, 3.5));

/** Sights that close on the square where a shell will fall. */
export const lockArt = (size: number, colour: string): Art =>
  emblem(`lock ${colour}`, size, (pen) => {
    ring(pen, 0, 0, 38, colour, 7);
    stroke(pen, 'M0-47V-26M0 47V26M-47 0H-26M47 0H26', colour, 6);
  });
