// Keycap: the key or button that a prompt asks for.
// Takes a glyph; paints it, with arrows drawn rather than typed, and gives its width.
import { sum } from '../../core/lists';
import { arrowArt, type Heading } from '../art/surfaces';
import { centre, type Rect } from '../layout/rect';
import { emblem, stroke } from '../paint/art';
import { textWidth, write } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, SMALLEST_TEXT } from '../theme';
import { drawPanel } from './panel';

const ARROWS: Readonly<Record<string, Heading>> = { '←': 'left', '↑': 'up', '→': 'right', '↓': 'down' };
const SHAPES: Readonly<Record<string, string>> = {
  '✕': 'M-34-34 34 34M34-34-34 34',
  '○': 'M-40 0a40 40 0 1 0 80 0a40 40 0 1 0-80 0',
  '□': 'M-36-36H36V36H-36Z',
  '△': 'M0-40 42 34H-42Z',
};
const STYLE = { size: SMALLEST_TEXT };
const SPACE = 4;
const PADDING = 9;
export const KEYCAP_HEIGHT = 28;

const partWidth = (part: string) => (part in ARROWS || part in SHAPES ? SMALLEST_TEXT : textWidth(part, STYLE));

/** The width of the glyph alone. */
export function glyphWidth(glyph: string): number {
  return sum(glyph.split(' ').map((part) => partWidth(part) + SPACE)) - SPACE;
}

export const keycapWidth = (glyph: string): number =>
  Math.max(KEYCAP_HEIGHT, Math.ceil(glyphWidth(glyph)) + 2 * PADDING);

/** The glyph alone, in the middle of a box. */
export function drawGlyph(painter: Painter, glyph: string, box: Rect, colour: string = colours.text): void {
  const { y } = centre(box);
  const squeeze = Math.min(1, box.width / glyphWidth(glyph));
  let x = centre(box).x - (glyphWidth(glyph) * squeeze) / 2;
  for (const part of glyph.split(' ')) {
    const [arrow, shape] = [ARROWS[part], SHAPES[part]];
    const corner = { x, y: y - SMALLEST_TEXT / 2 };
    if (arrow) painter.stamp(arrowArt(arrow, SMALLEST_TEXT, colour, true), corner);
    else if (shape)
      painter.stamp(
        emblem(`shape ${part} ${colour}`, SMALLEST_TEXT, (pen) => stroke(pen, shape, colour, 13)),
        corner,
      );
    else write(painter, part, { x, y }, { ...STYLE, colour, fit: partWidth(part) * squeeze });
    x += (partWidth(part) + SPACE) * squeeze;
  }
}

export function drawKeycap(painter: Painter, glyph: string, box: Rect): void {
  drawPanel(painter, box, 'key');
  drawGlyph(painter, glyph, box);
}
