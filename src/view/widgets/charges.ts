// A captain's charges, and the price of a weapon, as bolts.
import { range } from '../../core/lists';
import { MOST_CHARGES } from '../../core/rules/weapons';
import { chargeArt } from '../art/weapons';
import { centre, cutLeft, right, type Rect } from '../layout/rect';
import { writeIn } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, SMALLEST_TEXT } from '../theme';

/** Bolts are narrow, so they stand closer than they are high. */
const STEP = 0.78;
export const CHARGE_COUNT_WIDTH = 26;

export const chargesWidth = (size: number, places = MOST_CHARGES): number =>
  Math.ceil(size * (1 + STEP * (places - 1)));

/** A row of places, as high as the box, of which `charges` are filled. */
export function drawCharges(
  painter: Painter,
  charges: number,
  box: Rect,
  align: 'left' | 'centre' | 'right' = 'left',
  places = MOST_CHARGES,
): void {
  const size = Math.floor(Math.min(box.height, box.width / (1 + STEP * (places - 1))));
  const width = chargesWidth(size, places);
  const x = align === 'left' ? box.x : align === 'right' ? right(box) - width : centre(box).x - width / 2;
  for (const place of range(places))
    painter.stamp(chargeArt(size, place < charges), { x: x + place * size * STEP, y: centre(box).y - size / 2 });
}

/** One bolt and a figure, where there is no room for the row. */
export function drawChargeCount(painter: Painter, count: number, box: Rect, isEarned = count > 0): void {
  painter.stamp(chargeArt(SMALLEST_TEXT, isEarned), { x: box.x, y: centre(box).y - SMALLEST_TEXT / 2 });
  const style = { size: SMALLEST_TEXT, font: 'display', colour: isEarned ? colours.amber : colours.muted } as const;
  writeIn(painter, String(count), cutLeft({ ...box, width: CHARGE_COUNT_WIDTH }, SMALLEST_TEXT)[1], style);
}
