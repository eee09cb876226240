// Badges: a strip along the top for what stays true for a while: a rival's connection, a clock, credits.
// Takes the badges and the room; paints them and gives the room below.

import { sum } from '../../core/lists';
import type { Badge } from '../../game/shell/feedback';
import { centre, centred, cutLeft, cutRight, cutTop, inset, rect, type Rect } from '../layout/rect';
import { disc, emblem, fill } from '../paint/art';
import { textWidth, writeIn } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours } from '../theme';
import { drawPanel } from './panel';

const LOOKS = {
  plain: { panel: 'plain', colour: colours.muted },
  good: { panel: 'plain', colour: colours.sonar },
  focus: { panel: 'focus', colour: colours.amber },
  warning: { panel: 'alarm', colour: colours.hitText },
} as const;
const GAP = 6;
const LAMP = 10;
const PADDING = 7;

/** A warning's lamp is a triangle, so that it differs in more than colour. */
const lampArt = (tone: Badge['tone']) =>
  emblem(`lamp ${tone}`, LAMP, (pen) =>
    tone === 'warning' ? fill(pen, 'M0-50 50 45H-50Z', LOOKS[tone].colour) : disc(pen, 0, 0, 42, LOOKS[tone].colour),
  );

/** A badge that is too wide gives up the end of its words, and never the countdown after them. */
function drawBadge(painter: Painter, { text, tone }: Badge, box: Rect, size: number): void {
  const style = { size, colour: tone === 'good' ? colours.text : LOOKS[tone].colour };
  const [lamp, line] = cutLeft(inset(box, PADDING, 0), LAMP, PADDING);
  const countdown = textWidth(text, style) > line.width ? (/ \d+:\d\d$/.exec(text)?.[0] ?? '') : '';
  const [words, end] = cutRight(line, Math.ceil(textWidth(countdown, style)));
  drawPanel(painter, box, LOOKS[tone].panel);
  painter.sprite(lampArt(tone), centre(lamp));
  writeIn(painter, text.slice(0, text.length - countdown.length), words, style);
  writeIn(painter, countdown, end, style);
}

/** Paints them along the top of the room, in as many rows as they need, and returns what is left. */
export function drawBadges(painter: Painter, badges: readonly Badge[], room: Rect): Rect {
  const [size, height, above] = painter.display.shape === 'wide' ? [17, 28, 6] : [14, 21, 2];
  const most = room.width - 2 * GAP;
  // Every digit counts as the widest, so that a clock does not shiver as it runs.
  const widthOf = ({ text }: Badge) =>
    Math.min(most, Math.ceil(textWidth(text.replace(/\d/g, '0'), { size })) + LAMP + 3 * PADDING + 2);
  const spanOf = (row: readonly Badge[]) => sum(row.map(widthOf)) + GAP * (row.length - 1);
  const rows: Badge[][] = [];
  for (const badge of badges) {
    const row = rows.at(-1);
    if (row && spanOf([...row, badge]) <= most) row.push(badge);
    else rows.push([badge]);
  }
  rows.forEach((row, place) => {
    let { x } = centred(room, spanOf(row));
    for (const badge of row) {
      drawBadge(painter, badge, rect(x, room.y + place * (above + height) + above, widthOf(badge), height), size);
      x += widthOf(badge) + GAP;
    }
  });
  return cutTop(room, rows.length * (above + height))[1];
}
