// Notice: a passing message. It goes where a scene keeps its own messages, or else in a strip cut from the scene's
// room, so it never covers a heading, a label or a square.
import { centred, cutBottom, inset, type Rect } from '../layout/rect';
import { paragraphHeight, textWidth, writeParagraph } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, SMALLEST_TEXT } from '../theme';
import { drawPanel } from './panel';

const PADDING = 10;
const MARGIN = 4;
const WIDEST = 900;

const styleOf = ({ display }: Painter) =>
  ({ size: display.shape === 'wide' ? 17 : 15, align: 'centre', middle: true }) as const;

const stripWidth = (painter: Painter, words: string) =>
  Math.min(Math.ceil(textWidth(words, styleOf(painter))) + 2 * PADDING + 2, painter.display.width - 2 * MARGIN, WIDEST);

/** The height of a strip across the screen that holds these words. */
export const noticeHeight = (painter: Painter, words: string): number =>
  paragraphHeight(words, stripWidth(painter, words) - 2 * PADDING, styleOf(painter)) + PADDING + MARGIN;

export const fitsNotice = (words: string, box: Rect): boolean =>
  paragraphHeight(words, box.width - 2 * PADDING, { size: SMALLEST_TEXT }) <= box.height;

/** The notice's box at the foot of a strip. */
export function noticeIn(painter: Painter, words: string, strip: Rect): Rect {
  const [, foot] = cutBottom(strip, noticeHeight(painter, words));
  return centred(inset(foot, 0, MARGIN / 2), stripWidth(painter, words));
}

export function drawNotice(painter: Painter, words: string, box: Rect): void {
  painter.overlay();
  painter.fill(inset(box, 2), colours.night);
  drawPanel(painter, box, 'tip');
  writeParagraph(painter, words, inset(box, PADDING, 0), styleOf(painter));
}
