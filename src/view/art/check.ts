// The check box of a menu entry.
import { emblem, fill, stroke, type Art } from '../paint/art';
import { colours } from '../theme';

/** A box with a tick in it, or an empty one. */
export const checkArt = (size: number, isChecked: boolean): Art =>
  emblem(`check ${isChecked}`, size, (pen) => {
    const box = 'M-42-42H42V42H-42Z';
    if (isChecked) fill(pen, box, colours.sonar);
    stroke(pen, box, isChecked ? colours.sonar : colours.muted, 9);
    if (isChecked) stroke(pen, 'M-24 2-6 20 26-20', colours.night, 14);
  });
