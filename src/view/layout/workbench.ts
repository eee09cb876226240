// Workbench layout: one large sea to work on, with a title and a side for what goes with it.
// Takes the room and the screen's shape; gives the three boxes.
import { GUTTER } from './projection';
import type { Shape } from './display';
import { centred, cutLeft, cutRight, cutTop, inset, type Rect } from './rect';

export function layOutWorkbench(room: Rect, shape: Shape): { title: Rect; sea: Rect; side: Rect; horizon: number } {
  if (shape === 'tall') {
    const [title, body] = cutTop(centred(inset(room, 10, 3), 560), 48, 6);
    const [sea, side] = cutTop(
      body,
      Math.min(body.width - GUTTER.x + GUTTER.y, Math.max(Math.min(260, body.height * 0.66), body.height - 160)),
      6,
    );
    return { title, sea, side, horizon: body.y };
  }
  if (shape === 'short') {
    const page = inset(room, 8, 3);
    const [sea, rest] = cutLeft(page, Math.min(page.height * 1.25, page.width * 0.56), 12);
    const [title, side] = cutTop(rest, 36, 6);
    return { title, sea, side, horizon: page.y + GUTTER.y - 6 };
  }
  const [title, body] = cutTop(centred(inset(room, 20, 14), 1440, 860), 66, 26);
  const [sea, side] = cutRight(body, Math.min(310, body.width * 0.34), 20);
  return { title, sea, side, horizon: body.y - 8 };
}
