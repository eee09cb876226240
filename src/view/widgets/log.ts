// Log: the latest shots, newest first, under a tip or a refusal if there is one.
// Takes log lines, a message and a box; paints as many as fit.
import * as text from '../../core/text';
import type { Message } from '../../game/match/battle/battle';
import type { LogLine } from '../../game/match/battle/summaries';
import { cutLeft, cutTop, inset, type Rect } from '../layout/rect';
import { paragraphHeight, textWidth, writeIn, writeParagraph } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, SMALLEST_TEXT } from '../theme';
import { drawPanel, drawTitledPanel } from './panel';

export const TONES: Record<LogLine['tone'], string> = {
  miss: colours.text,
  hit: colours.hitText,
  sunk: colours.amber,
  scan: colours.sonar,
};
const LEAST_PANEL = 76;
const SECOND_LINE = 18;

/** A tip or a refusal in a box of its own. */
export function drawMessage(painter: Painter, message: Message, box: Rect, size = 17): void {
  drawPanel(painter, box, message.tone === 'tip' ? 'tip' : 'alarm');
  writeParagraph(painter, message.text, inset(box, box.height < 60 ? 8 : 14, 1), { size, middle: true });
}

/** An outcome that is too long for its column goes on in a second line, if `wraps`. Otherwise the names make way for it. */
function drawLines(painter: Painter, lines: readonly LogLine[], box: Rect, rowHeight: number, wraps = false): void {
  const size = box.width >= 290 && rowHeight > 22 ? 16 : 14;
  if (!lines.length)
    return void writeIn(painter, text.battle.noShots, { ...box, height: rowHeight }, { size, colour: colours.muted });
  const shown = lines.slice(0, Math.floor(box.height / rowHeight));
  const widest = (words: string[]) => Math.ceil(Math.max(...words.map((word) => textWidth(word, { size }))));
  const whoWidth = Math.min(
    Math.max(box.width * (wraps ? 0.4 : 0.3), box.width - 64 - widest(shown.map((line) => line.what))),
    widest(lines.map((line) => line.who)),
  );
  const cellWidth = widest(['H10', ...lines.map((line) => line.cell)]);
  const gap = wraps || box.width >= 250 ? 12 : 5;
  let room = box;
  for (const [age, { who, cell, what, tone }] of shown.entries()) {
    const [whoBox, rest] = cutLeft({ ...room, height: rowHeight }, whoWidth, gap);
    const [cellBox, whatBox] = cutLeft(rest, cellWidth, gap);
    const isLong = wraps && textWidth(what, { size: SMALLEST_TEXT }) > whatBox.width;
    const height = rowHeight + (isLong ? SECOND_LINE : 0);
    if (height > room.height) break;
    writeIn(painter, who, whoBox, { size, colour: age ? colours.muted : colours.text });
    writeIn(painter, cell, cellBox, { size });
    writeParagraph(painter, what, { ...whatBox, height }, { size, colour: TONES[tone], middle: true });
    room = cutTop(room, height)[1];
  }
}

/** The message comes first, and takes the whole box if both do not fit. */
export function drawLog(painter: Painter, lines: readonly LogLine[], message: Message | null, box: Rect): void {
  let room = box;
  if (message) {
    const [top, rest] = cutTop(box, paragraphHeight(message.text, box.width - 28, { size: 17 }) + 22, 12);
    drawMessage(painter, message, rest.height < LEAST_PANEL ? box : top);
    if (rest.height < LEAST_PANEL) return;
    room = rest;
  }
  if (room.height < LEAST_PANEL) drawLines(painter, lines, inset(room, 10, 1), 19);
  else
    drawLines(
      painter,
      lines,
      drawTitledPanel(painter, room, text.battle.log),
      room.height > 200 ? 29 : 23,
      room.height > 120,
    );
}
