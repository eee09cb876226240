// Banner: whose turn it is, in the largest letters on the screen.
// Takes the battle's banner and a box; paints a panel, or a single line where there is little height.
import * as text from '../../core/text';
import type { Banner } from '../../game/match/battle/battle';
import { cutRight, cutTop, inset, type Rect } from '../layout/rect';
import { textWidth, writeIn, writeParagraph } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, SMALLEST_TEXT } from '../theme';
import { drawPanel } from './panel';

export function drawBanner(
  painter: Painter,
  { title, isCalling, captain, against, missiles }: Banner,
  box: Rect,
): void {
  const headline = { font: 'display', colour: isCalling ? colours.amber : colours.muted } as const;
  const small = { size: 15, colour: colours.muted };
  const call = title.toUpperCase();
  const fits = (size: number, { width }: Rect) => textWidth(call, { ...headline, size }) <= width;
  drawPanel(painter, box, isCalling ? 'focus' : 'plain');
  if (box.height < 80) {
    const line = inset(box, 10, 0);
    const [left, count] = cutRight(line, 92, 6);
    const hasCount = fits(SMALLEST_TEXT, left);
    writeIn(painter, call, hasCount ? left : line, { ...headline, size: 22 });
    if (hasCount)
      writeIn(painter, `${missiles} ${text.battle.missiles(missiles)}`, count, { size: 14, align: 'right' });
    return;
  }
  const [top, lower] = cutTop(inset(box, box.width > 250 ? 20 : 12, 12), box.height * 0.39);
  const [names, count] = cutRight(lower, 60, 4);
  const [nameLine, againstLine] = cutTop(names, lower.height * 0.6);
  const [number, unit] = cutTop(count, lower.height * 0.6);
  if (fits(SMALLEST_TEXT, top)) writeIn(painter, call, top, { ...headline, size: 40 });
  else writeParagraph(painter, call, top, { ...headline, size: 18, middle: true });
  writeIn(painter, captain, nameLine, { size: 22 });
  writeIn(painter, against, againstLine, small);
  writeIn(painter, String(missiles), number, { size: 32, font: 'display', align: 'right' });
  writeIn(painter, text.battle.missiles(missiles), unit, { ...small, align: 'right' });
}
