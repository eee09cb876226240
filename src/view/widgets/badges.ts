// Badges: a strip along the top for what stays true for a while: a rival's connection, a clock, credits.
// Takes the badges and the room; paints them and gives the room below.

import { sum } from '../../core/lists';
import type { Badge } from '../../game/shell/feedback';
import { centre, centred, cutLeft, cutTop, inset, rect, type Rect } from '../layout/rect';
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

/** The height of the strip. */
export const badgesHeight = (painter: Painter, badges: readonly Badge[]): number =>
  !badges.length ? 0 : painter.display.shape === 'wide' ? 34 : 23;

/** Paints them along the top of the room, and returns what is left. */
export function drawBadges(painter: Painter, badges: readonly Badge[], room: Rect): Rect {
  if (!badges.length) return room;
  const isWide = painter.display.shape === 'wide';
  const style = { size: isWide ? 17 : 14 };
  const [strip, rest] = cutTop(room, badgesHeight(painter, badges));
  // Every digit counts as the widest, so that a clock does not shiver as it runs.
  const widths = badges.map(
    ({ text }) => Math.ceil(textWidth(text.replace(/\d/g, '0'), style)) + LAMP + 3 * PADDING + 2,
  );
  const excess = Math.max(0, sum(widths) + GAP * (badges.length + 1) - strip.width);
  const widest = widths.indexOf(Math.max(...widths));
  let { x } = centred(strip, sum(widths) + GAP * (badges.length - 1) - excess);
  badges.forEach(({ text, tone }, place) => {
    const width = (widths[place] ?? 0) - (place === widest ? excess : 0);
    const box = rect(x, strip.y + (isWide ? 6 : 2), width, strip.height - (isWide ? 6 : 2));
    const [lamp, words] = cutLeft(inset(box, PADDING, 0), LAMP, PADDING);
    drawPanel(painter, box, LOOKS[tone].panel);
    painter.sprite(lampArt(tone), centre(lamp));
    writeIn(painter, text, words, { ...style, colour: tone === 'good' ? colours.text : LOOKS[tone].colour });
    x += width + GAP;
  });
  return rest;
}
