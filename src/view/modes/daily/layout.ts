// Where a daily sea lies, with a title and a side. It keeps its place from the battle to the result.
import { clamp } from '../../../core/lists';
import type { Shape } from '../../layout/display';
import { GUTTER } from '../../layout/projection';
import { centred, cutLeft, cutRight, cutTop, inset, type Rect } from '../../layout/rect';

export interface DailyLayout {
  readonly title: Rect;
  readonly sea: Rect;
  readonly side: Rect;
  readonly horizon: number;
}

/** On an upright screen the side lies under the sea, and gets at least `leastSide` of the height. */
export function layOutDaily(room: Rect, shape: Shape, leastSide: number): DailyLayout {
  if (shape === 'tall') {
    const page = centred(inset(room, 6, 3), 560);
    const [title, body] = cutTop(page, page.height > 640 ? 44 : 34, 4);
    const [sea, side] = cutTop(body, Math.min(body.width - GUTTER.x + GUTTER.y, body.height - leastSide - 4), 4);
    return { title, sea, side, horizon: body.y };
  }
  if (shape === 'short') {
    const page = centred(inset(room, 6, 2), 960);
    const [sea, rest] = cutLeft(page, Math.min(page.height * 1.3, page.width * 0.56), 8);
    const [title, side] = cutTop(rest, 34, 4);
    return { title, sea, side, horizon: page.y + GUTTER.y - 6 };
  }
  const page = centred(inset(room, 20, 8), 1440, 900);
  const [left, right] = cutRight(page, clamp(page.width * 0.3, 300, 400), 16);
  const [title, side] = cutTop(right, 58, 12);
  const sea = cutTop(left, 34)[1];
  return { title, sea, side, horizon: sea.y };
}
