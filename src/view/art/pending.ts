// The mark on a square whose shot or scan the server has not confirmed: an hourglass in a broken ring.

import { disc, emblem, fill, ring, type Art } from '../paint/art';
import { colours, faded } from '../theme';

export const pendingArt = (cell: number): Art =>
  emblem('pending', cell, (pen) => {
    disc(pen, 0, 0, 40, faded(colours.night, 0.85));
    fill(pen, 'M-19-24H19L4 0 19 24H-19L-4 0Z', colours.amber);
    pen.setLineDash([15, 10]);
    ring(pen, 0, 0, 40, colours.amber, 6);
  });
