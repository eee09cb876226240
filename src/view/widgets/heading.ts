// A screen's title, on a plate at the top of its page.
import { plateArt } from '../art/plates';
import { centred, cutTop, inset, type Rect } from '../layout/rect';
import { textWidth, writeIn } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours } from '../theme';

const MEASURES = {
  wide: { side: 32, top: 18, height: 66, size: 40, gap: 22 },
  tall: { side: 10, top: 6, height: 48, size: 28, gap: 12 },
  short: { side: 12, top: 2, height: 36, size: 24, gap: 8 },
};

/** The title alone, in a box of its own. */
export function drawTitle(painter: Painter, words: string, box: Rect): void {
  const [title, size] = [
    words.toUpperCase(),
    Math.min(MEASURES[painter.display.shape].size, Math.round(box.height * 0.62)),
  ];
  const style = { size, font: 'display', colour: colours.amber, isBare: true } as const;
  const plate = { ...box, width: Math.min(box.width, Math.ceil(textWidth(title, style)) + 2 * size) };
  painter.stamp(plateArt(plate, 'plain'), plate);
  writeIn(painter, title, inset(plate, Math.min(size - 1, plate.width * 0.08), 0), { ...style, align: 'centre' });
}

/** Paints the title of a page, and returns the body below it. */
export function drawHeading(painter: Painter, words: string, room: Rect, pageWidth = 1080): Rect {
  const { side, top, height, gap } = MEASURES[painter.display.shape];
  const [head, body] = cutTop(centred(inset(room, side, top), pageWidth, 800), height, gap);
  drawTitle(painter, words, head);
  return body;
}
