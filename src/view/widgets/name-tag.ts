// Name tag: whose sea this is, on its lower edge.
// Takes a name and the water's box; paints a small label.

import { bottom, inset, rect, right, type Rect } from '../layout/rect';
import { textWidth, writeIn } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { SMALLEST_TEXT } from '../theme';
import { drawPanel } from './panel';

const STYLE = { size: SMALLEST_TEXT, align: 'centre' } as const;

export function drawNameTag(painter: Painter, name: string, water: Rect): void {
  const width = Math.min(water.width, Math.ceil(textWidth(name, STYLE)) + 14);
  const box = rect(right(water) - width, bottom(water) - 11, width, 18);
  drawPanel(painter, box, 'key');
  writeIn(painter, name, inset(box, 4, 0), STYLE);
}
