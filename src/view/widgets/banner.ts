// Whose turn it is, in the largest letters on the screen, and the count of missiles fired.
import { text } from '../../core/text';
import type { Banner } from '../../game/match/battle/battle';
import { ribbonArt } from '../art/surfaces';
import { centred, cutRight, cutTop, inset, type Rect } from '../layout/rect';
import { textWidth, writeIn } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, SMALLEST_TEXT } from '../theme';

export function drawBanner(
  painter: Painter,
  { title, isCalling, missiles }: Banner,
  box: Rect,
  mayCount: boolean,
): void {
  const call = title.toUpperCase();
  const ink = { colour: isCalling ? colours.night : colours.text, isBare: true };
  const style = { ...ink, font: 'display', size: Math.round(box.height * 0.6) } as const;
  const count = text.battle.fired({ count: missiles });
  const line = inset(box, box.height * 0.4, 0);
  const [words, tally] = cutRight(line, Math.ceil(textWidth(count, { size: SMALLEST_TEXT })), 6);
  const hasCount = mayCount && textWidth(call, { ...style, size: SMALLEST_TEXT }) <= words.width;
  const ribbon = mayCount ? box : centred(box, Math.max(250, textWidth(call, style) + box.height * 1.4));
  painter.stamp(ribbonArt(ribbon, isCalling ? 'call' : 'quiet'), ribbon);
  writeIn(painter, call, hasCount ? words : line, { ...style, align: hasCount ? 'left' : 'centre' });
  if (hasCount) writeIn(painter, count, tally, { ...ink, size: SMALLEST_TEXT, align: 'right' });
}

export function drawTally(painter: Painter, { missiles }: Banner, box: Rect): void {
  const [number, rest] = cutTop(box, 50);
  writeIn(painter, String(missiles), number, { size: 46, font: 'display' });
  writeIn(painter, text.battle.missilesLabel({ count: missiles }), cutTop(rest, 20)[0], {
    size: 16,
    colour: colours.text,
  });
}
