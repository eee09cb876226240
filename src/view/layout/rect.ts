// Rect: boxes, and ways of cutting them up.
// Takes boxes; gives boxes. Every layout is built from these.
import { range } from '../../core/lists';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

export const rect = (x: number, y: number, width: number, height: number): Rect => ({ x, y, width, height });
export const right = (box: Rect): number => box.x + box.width;
export const bottom = (box: Rect): number => box.y + box.height;
export const centre = (box: Rect): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** The box with a margin taken off all round. */
export function inset(box: Rect, sides: number, ends = sides): Rect {
  return rect(box.x + sides, box.y + ends, box.width - 2 * sides, box.height - 2 * ends);
}

/** A box of this size, or as much of it as fits, in the middle of another. */
export function centred(box: Rect, width: number, height = box.height): Rect {
  return inset(box, Math.max(0, box.width - width) / 2, Math.max(0, box.height - height) / 2);
}

/** The top strip, and what is left below it. */
export function cutTop(box: Rect, height: number, gap = 0): [Rect, Rect] {
  return [
    { ...box, height },
    { ...box, y: box.y + height + gap, height: box.height - height - gap },
  ];
}

/** What is left above, and the bottom strip. */
export function cutBottom(box: Rect, height: number, gap = 0): [Rect, Rect] {
  return cutTop(box, box.height - height - gap, gap);
}

/** The left strip, and what is left beside it. */
export function cutLeft(box: Rect, width: number, gap = 0): [Rect, Rect] {
  return [
    { ...box, width },
    { ...box, x: box.x + width + gap, width: box.width - width - gap },
  ];
}

/** What is left beside it, and the right strip. */
export function cutRight(box: Rect, width: number, gap = 0): [Rect, Rect] {
  return cutLeft(box, box.width - width - gap, gap);
}

/** Equal boxes in reading order. */
export function tiles(box: Rect, columns: number, rows: number, gap = 0): Rect[] {
  const width = (box.width - gap * (columns - 1)) / columns;
  const height = (box.height - gap * (rows - 1)) / rows;
  return range(columns * rows).map((tile) =>
    rect(box.x + (tile % columns) * (width + gap), box.y + Math.floor(tile / columns) * (height + gap), width, height),
  );
}
