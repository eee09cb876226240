// Notice: a passing message, laid over the top of any screen.
// Takes the words and how far down it may begin; paints them in a box that fits.
import { centred, inset, rect } from '../layout/rect';
import { paragraphHeight, textWidth, writeParagraph } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { drawPanel } from './panel';

const PADDING = 14;

export function drawNotice(painter: Painter, words: string, top: number): void {
  const { width, shape } = painter.display;
  const style = { size: shape === 'wide' ? 17 : 15, align: 'centre', middle: true } as const;
  // On an upright screen it lies over the banner, and should not leave its ends showing.
  const wanted = shape === 'tall' ? width : textWidth(words, style) + 2;
  const lineWidth = Math.ceil(Math.min(wanted, width - 2 * PADDING - 12, 720));
  const box = centred(
    rect(0, top + 6, width, paragraphHeight(words, lineWidth, style) + PADDING),
    lineWidth + 2 * PADDING,
  );
  painter.overlay();
  drawPanel(painter, box, 'tip');
  writeParagraph(painter, words, inset(box, PADDING, 2), style);
}
