// Heading: a screen's title over a rule, at the top of its page.
// Takes the room and the words; paints them and gives the room that is left, with the page's margins taken off.
import { centred, cutTop, inset, rect, bottom, type Rect } from '../layout/rect';
import { writeIn } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours } from '../theme';

const MEASURES = {
  wide: { side: 32, top: 18, height: 66, size: 40, gap: 22 },
  tall: { side: 10, top: 6, height: 48, size: 28, gap: 12 },
  short: { side: 12, top: 2, height: 36, size: 24, gap: 8 },
};

/** The title alone, in a box of its own. */
export function drawTitle(painter: Painter, words: string, box: Rect): void {
  writeIn(painter, words.toUpperCase(), box, { size: MEASURES[painter.display.shape].size, font: 'display' });
  painter.fill(rect(box.x, bottom(box), box.width, 1), colours.panelEdge);
  painter.fill(rect(box.x, bottom(box) - 1, 72, 3), colours.amber);
}

/** Paints the title of a page, and returns the body below it. */
export function drawHeading(painter: Painter, words: string, room: Rect, pageWidth = 1080): Rect {
  const { side, top, height, gap } = MEASURES[painter.display.shape];
  const [head, body] = cutTop(centred(inset(room, side, top), pageWidth, 800), height, gap);
  drawTitle(painter, words, head);
  return body;
}
