// Paints text so that it fits its room: it shrinks, takes a second line or narrows its letters, and only then ends in an ellipsis.
import { clamp } from '../../core/lists';
import { characters } from '../../core/names';
import type { Point, Rect } from '../layout/rect';
import { wrap } from '../layout/wrap';
import { colours, faded, fonts, SMALLEST_TEXT } from '../theme';
import { blankPen, glowing, type Art } from './art';
import type { Painter } from './painter';

export interface TextStyle {
  readonly size: number;
  readonly colour?: string;
  readonly font?: keyof typeof fonts;
  readonly align?: 'left' | 'centre' | 'right';
  /** The most width that the line may take. */
  readonly fit?: number;
  /** The letters' width, as a share of their usual one. */
  readonly narrowing?: number;
  readonly glow?: string;
  /** Dark letters on a bright ground need no dark edge. */
  readonly isBare?: boolean;
}

const LINE_HEIGHT = 1.3;
/** Narrower letters than the first are avoided where a second line has room, and than the second are not drawn. */
const NARROWING = { unnoticed: 0.85, most: 0.6 };
/** Two lines in the place of one stand closer than a paragraph's. */
const TIGHT_LINE = SMALLEST_TEXT + 1;
const ALIGN = { left: 0, centre: 0.5, right: 1 };
let ruler = blankPen(1, 1);
/** Most text is the same from one drawing to the next, and measuring it is slow. */
const measured = new Map<string, number>();
const MOST_MEASURED = 2000;

/** The ruler goes too: Chromium keeps the shape of all text that a canvas has measured. */
export function forgetWidths(): void {
  measured.clear();
  ruler = blankPen(1, 1);
}

export function textWidth(words: string, { size, font = 'body' }: TextStyle): number {
  const key = `${font} ${size} ${words}`;
  const known = measured.get(key);
  if (known !== undefined) return known;
  if (measured.size >= MOST_MEASURED) forgetWidths();
  ruler.font = fonts[font](size);
  const { width } = ruler.measureText(words);
  measured.set(key, width);
  return width;
}

function fitted(words: string, style: TextStyle): [string, TextStyle] {
  const { fit = Infinity } = style;
  const natural = textWidth(words, style);
  if (natural <= fit) return [words, style];
  const smaller = { ...style, size: Math.max(SMALLEST_TEXT, Math.floor((style.size * fit) / natural)) };
  const letters = characters(words);
  let line = words;
  while (letters.pop() && textWidth(line, smaller) * NARROWING.most > fit) line = `${letters.join('').trimEnd()}…`;
  const narrowing = Math.floor((100 * fit) / textWidth(line, smaller)) / 100;
  return [line, { ...smaller, narrowing: clamp(narrowing, NARROWING.most, 1) }];
}

/** One line as art, for text that moves. */
export function lineArt(words: string, style: TextStyle): Art {
  const { size, colour = colours.text, font = 'body', glow, isBare, narrowing = 1 } = style;
  const height = Math.ceil(size * LINE_HEIGHT);
  return {
    key: `text ${font} ${size} ${colour} ${glow} ${isBare} ${narrowing} ${words}`,
    width: Math.ceil(textWidth(words, style) * narrowing),
    height,
    margin: glow ? size * 0.6 : 2 + size * 0.08,
    paint(pen) {
      pen.font = fonts[font](size);
      pen.scale(narrowing, 1);
      const baseline = Math.round(height / 2 + size * 0.35);
      // The edge keeps the letters' contrast on any sky, and over fire.
      Object.assign(pen, { strokeStyle: faded(colours.abyss, 0.85), lineWidth: 2 + size * 0.1, lineJoin: 'round' });
      if (!isBare) glowing(pen, glow ?? 'transparent', size * 0.4, () => pen.strokeText(words, 0, baseline));
      pen.fillStyle = colour;
      pen.fillText(words, 0, baseline);
    },
  };
}

/** One line, with `y` at its middle. Returns its width. */
export function write(painter: Painter, words: string, { x, y }: Point, style: TextStyle): number {
  if (!words) return 0;
  const art = lineArt(...fitted(words, style));
  painter.stamp(art, { x: x - art.width * ALIGN[style.align ?? 'left'], y: y - art.height / 2 });
  return art.width;
}

/** In a box: aligned within it, centred on its height and no wider than it. Returns the width taken. */
export function writeIn(painter: Painter, words: string, box: Rect, style: TextStyle): number {
  const [x, y] = [box.x + box.width * ALIGN[style.align ?? 'left'], box.y + box.height / 2];
  const small = { ...style, size: SMALLEST_TEXT, fit: box.width };
  const isCramped = box.height >= 2 * TIGHT_LINE && textWidth(words, small) * NARROWING.unnoticed > box.width;
  const lines = isCramped ? inLines(words, box.width, 2, small) : [];
  if (lines.length < 2) return write(painter, words, { x, y }, { ...style, fit: box.width });
  return Math.max(...lines.map((line, row) => write(painter, line, { x, y: y + (row - 0.5) * TIGHT_LINE }, small)));
}

/** Breaks text into no more than so many lines, which may then be too long for the width and need narrowing. */
function inLines(words: string, width: number, most: number, style: TextStyle): string[] {
  let lines = wrapped(words, width, style);
  for (let room = width; lines.length > most && room > 0;) lines = wrapped(words, (room *= 1.05), style);
  return lines.length > most ? [words] : lines;
}

function wrapped(words: string, width: number, style: TextStyle): string[] {
  return wrap(words, (line) => textWidth(line, style) <= width);
}

/** The height that a paragraph needs at its full size. */
export function paragraphHeight(words: string, width: number, style: TextStyle): number {
  return Math.ceil(wrapped(words, width, style).length * style.size * LINE_HEIGHT);
}

/** Wrapped text from the top of a box, or about its middle. Returns the height taken. */
export function writeParagraph(
  painter: Painter,
  words: string,
  box: Rect,
  style: TextStyle & { readonly middle?: boolean },
): number {
  let { size } = style;
  while (size > SMALLEST_TEXT && paragraphHeight(words, box.width, { ...style, size }) > box.height) size--;
  const step = size * LINE_HEIGHT;
  const room = Math.max(1, Math.floor(box.height / step + 0.1));
  const lines = inLines(words, box.width, room, { ...style, size });
  const top = box.y + (style.middle ? (box.height - lines.length * step) / 2 : 0);
  lines.forEach((line, row) =>
    writeIn(painter, line, { ...box, y: top + row * step, height: step }, { ...style, size }),
  );
  return lines.length * step;
}
