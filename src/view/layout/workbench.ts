// Workbench layout: one large sea to work on, with a title and a side for what goes with it.
// Takes the room and the screen's shape; gives the three boxes.
import { GUTTER } from './board-frame';
import type { Shape } from './display';
import { centred, cutLeft, cutTop, inset, type Rect } from './rect';

export function layOutWorkbench(room: Rect, shape: Shape): { title: Rect; sea: Rect; side: Rect } {
  if (shape === 'tall') {
    const [title, body] = cutTop(centred(inset(room, 10, 3), 560), 48, 6);
    const [sea, side] = cutTop(body, Math.min(body.width - GUTTER.x + GUTTER.y, Math.max(260, body.height - 160)), 6);
    return { title, sea, side };
  }
  const isWide = shape === 'wide';
  const page = isWide ? centred(inset(room, 24, 16), 1160, 760) : inset(room, 8, 3);
  const [sea, rest] = cutLeft(page, Math.min(page.height - GUTTER.y + GUTTER.x, page.width * 0.56), isWide ? 32 : 12);
  const [title, side] = cutTop(inset(rest, 0, isWide ? 14 : 0), isWide ? 66 : 36, isWide ? 20 : 6);
  return { title, sea, side };
}
