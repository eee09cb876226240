// Where PlayerSelect's cards and options lie: in columns side by side, or on an upright screen in one.
import { TOUCH_SIZE } from '../theme';
import type { Shape } from './display';
import { cutBottom, cutLeft, cutRight, tiles, type Rect } from './rect';

export interface ModeCardsLayout {
  /** The cards, then the options. */
  readonly entries: readonly Rect[];
  /** For the sea of the chosen rules. It may have no height. */
  readonly sea: Rect;
  readonly caption: Rect;
}

const MEASURES = {
  wide: { gap: 14, row: 56, caption: 58 },
  tall: { gap: 5, row: 46, caption: 62 },
  short: { gap: 6, row: TOUCH_SIZE, caption: 42 },
};
const ROW_GAP = 5;

/** Of an odd number, the first has a column to itself. The rest stand in pairs. */
function inColumns(box: Rect, cards: number, gap: number, shape: Shape): Rect[] {
  const pairs = Math.floor(cards / 2);
  const inPairs = (room: Rect) => tiles(room, pairs, 1, gap).flatMap((column) => tiles(column, 1, 2, gap));
  if (cards % 2 === 0) return inPairs(box);
  const weight = shape === 'wide' ? 1.2 : 0.9;
  const [first, rest] = cutLeft(box, ((box.width - pairs * gap) * weight) / (pairs + weight), gap);
  return [first, ...inPairs(rest)];
}

/** `null` where a card would be too small for a finger. `words` is the height that the longest caption needs. */
export function layOutModeCards(
  body: Rect,
  shape: Shape,
  cards: number,
  options: number,
  words = 0,
): ModeCardsLayout | null {
  const { gap, row, caption: captionHeight } = MEASURES[shape];
  const [page, caption] = cutBottom(body, Math.max(captionHeight, words), gap);
  const [left, side] = shape === 'tall' ? [page, page] : cutRight(page, Math.max(252, page.width * 0.27), gap);
  const [above, rows] = cutBottom(side, options * (row + ROW_GAP) - ROW_GAP, gap);
  const boxes = shape === 'tall' ? tiles(above, 1, cards, gap) : inColumns(left, cards, gap, shape);
  if (above.height < 0 || boxes.some(({ width, height }) => height < TOUCH_SIZE || width < 90)) return null;
  const sea = shape === 'tall' ? { ...above, height: 0 } : above;
  return { entries: [...boxes, ...tiles(rows, 1, options, ROW_GAP)], sea, caption };
}
