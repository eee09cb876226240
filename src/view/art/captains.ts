// Each captain's face and card, and the small signs that go on a card.
// Takes the sheets in assets/art/captains, which hold the expressions side by side; gives art.
import { range } from '../../core/lists';
import { EXPRESSIONS, type Character, type Expression } from '../../core/rules/characters';
import type { Size } from '../../core/rules/coordinates';
import { blend, disc, emblem, fill, glowing, ring, stroke, TURN, type Art, type Pen } from '../paint/art';
import { characterColours, colours, faded, PANEL_ALPHA } from '../theme';

/** Filled once the title screen is up. */
export const faceSheets = new Map<Character, CanvasImageSource>();

const RADIUS = 47;
const RAYS = 12;
/** From the middle to the rim. */
const BACKDROPS: Record<Expression, readonly string[]> = {
  calm: ['#4f9cc9', '#123a5e'],
  gloating: ['#fff0a8', '#e08a12'],
  hurt: ['#ff8a5c', '#8f1020'],
  beaten: ['#55637a', '#151b29'],
};

function paintBackdrop(pen: Pen, expression: Expression): void {
  disc(pen, 0, 0, RADIUS, blend(pen.createRadialGradient(0, 0, 14, 0, 0, RADIUS), ...BACKDROPS[expression]));
  pen.save();
  pen.clip();
  if (expression === 'beaten')
    for (const streak of range(RAYS))
      stroke(pen, `M${streak * 9 - 46} ${((streak * 37) % 60) - 46}l-4 14`, faded(colours.grid, 0.45), 1.2);
  else if (expression !== 'calm')
    for (const _ of range(RAYS)) {
      pen.rotate(TURN / RAYS);
      fill(pen, expression === 'hurt' ? 'M0 30-7 50H7Z' : 'M0 0-7 50H7Z', faded(colours.miss, 0.25));
    }
  pen.restore();
}

/** A face on a medallion, whose backdrop goes with the expression. */
export const faceArt = (character: Character, size: number, expression: Expression = 'calm'): Art =>
  emblem(`face ${character} ${expression} ${faceSheets.has(character)}`, Math.round(size), (pen) => {
    const sheet = faceSheets.get(character);
    paintBackdrop(pen, expression);
    ring(pen, 0, 0, RADIUS, colours.night, 6);
    ring(pen, 0, 0, RADIUS, characterColours[character], 3.6);
    if (!sheet) return;
    pen.clip(new Path2D('M-50-50H50V50H-50Z'));
    pen.drawImage(sheet, -50 - 100 * EXPRESSIONS.indexOf(expression), -50, 100 * EXPRESSIONS.length, 100);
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
