// Captains: each party character's face and colour, and the small signs that go with them.
// Takes the drawings in assets/art/captains; gives art.

import type { Character, Expression } from '../../core/rules/characters';
import type { Size } from '../../core/rules/coordinates';
import { blend, disc, emblem, fill, glowing, ring, stroke, type Art } from '../paint/art';
import { characterColours, colours, faded, PANEL_ALPHA } from '../theme';

/** Filled once the title screen is up. */
export const faces = new Map<Character, CanvasImageSource>();

/** A face on a medallion of its colour. */
export const faceArt = (character: Character, size: number, expression: Expression = 'calm'): Art =>
  emblem(`face ${character} ${expression} ${faces.has(character)}`, Math.round(size), (pen) => {
    const [face, colour] = [faces.get(character), characterColours[character]];
    disc(pen, 0, 0, 48, blend(pen.createRadialGradient(0, -10, 0, 0, 0, 50), '#2c5f85', colours.dusk));
    ring(pen, 0, 0, 47.5, colour, 4);
    if (face) pen.drawImage(face, -41, -42, 82, 82);
  });

/** A panel in a character's colour, which glows when lit. */
export function cardArt({ width, height }: Size, character: Character, isLit: boolean): Art {
  const colour = characterColours[character];
  return {
    key: `card ${character} ${isLit}`,
    width: Math.round(width),
    height: Math.round(height),
    margin: isLit ? 20 : 1,
    paint(pen) {
      pen.roundRect(1.5, 1.5, width - 3, height - 3, 10);
      pen.fillStyle = faded(colours.panel, PANEL_ALPHA);
      glowing(pen, isLit ? colour : 'transparent', 14, () => pen.fill());
      pen.fillStyle = blend(
        pen.createLinearGradient(0, 0, 0, height),
        faded(colour, isLit ? 0.26 : 0.1),
        faded(colour, isLit ? 0.08 : 0),
      );
      pen.fill();
      pen.strokeStyle = faded(colour, isLit ? 1 : 0.45);
      pen.lineWidth = isLit ? 3 : 1.5;
      pen.stroke();
    },
  };
}

const SIGNS = {
  life: { path: 'M0 42C-70-4-34-62 0-22 34-62 70-4 0 42Z', colour: colours.hit },
  kill: { path: 'M0-48 12-18 42-30 24-2 48 18 16 18 12 48-6 22-34 40-24 10-48-10-16-14Z', colour: '#ff7a1a' },
  round: { path: 'M0-48 13-16 47-14 20 8 29 42 0 23-29 42-20 8-47-14-13-16Z', colour: colours.amber },
  crown: { path: 'M-40 32-48-26-22-2 0-40 22-2 48-26 40 32Z', colour: colours.amber },
};

export const signArt = (sign: keyof typeof SIGNS, size: number): Art =>
  emblem(
    `sign ${sign}`,
    Math.round(size),
    (pen) => {
      stroke(pen, SIGNS[sign].path, colours.night, 6);
      fill(pen, SIGNS[sign].path, SIGNS[sign].colour);
    },
    2,
  );

/** A lifebuoy. */
export const lifeboatArt = (size: number): Art =>
  emblem('lifeboat', Math.round(size), (pen) => {
    ring(pen, 0, 0, 34, colours.miss, 24);
    pen.setLineDash([26.7]);
    ring(pen, 0, 0, 34, colours.hit, 24);
  });

/** A box with a tick in it, or an empty one. */
export const checkArt = (size: number, isChecked: boolean): Art =>
  emblem(`check ${isChecked}`, size, (pen) => {
    const box = 'M-42-42H42V42H-42Z';
    if (isChecked) fill(pen, box, colours.sonar);
    stroke(pen, box, isChecked ? colours.sonar : colours.muted, 9);
    if (isChecked) stroke(pen, 'M-24 2-6 20 26-20', colours.night, 14);
  });
