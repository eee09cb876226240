// Log: the latest shots, newest first, under a tip or a refusal if there is one.
// Takes log lines, a message and a box; paints as many as fit.
import { text } from '../../core/text';
import { pressOf } from '../../game/input/actions';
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

/** It takes no more of the room's height than it needs. */
export function drawMessageAtTop(painter: Painter, message: Message, room: Rect): void {
  drawMessage(
    painter,
    message,
    cutTop(room, Math.min(room.height, paragraphHeight(message.text, room.width - 28, { size: 17 }) + 18))[0],
  );
}

const togglesLog = (painter: Painter, box: Rect) => painter.regions.hotspots.push({ box, intent: pressOf('clear') });

/** For a finger, where there is no strip to tap. */
export function drawLogButton(painter: Painter, box: Rect): void {
  drawPanel(painter, box, 'key');
  writeIn(painter, text.battle.log, box, { size: 16, align: 'centre' });
  togglesLog(painter, box);
}

/** The last shots in a strip, which opens the log when it is tapped, and gives way to a tip or a refusal. */
export function drawBriefLog(painter: Painter, lines: readonly LogLine[], message: Message | null, box: Rect): void {
  togglesLog(painter, box);
  if (message) return drawMessage(painter, message, box);
  drawPanel(painter, box);
  drawLines(painter, lines, inset(box, 10, 1), 19);
}

export function drawLog(painter: Painter, lines: readonly LogLine[], box: Rect): void {
  togglesLog(painter, box);
  painter.fill(inset(box, 3), colours.night);
  drawLines(painter, lines, drawTitledPanel(painter, box, text.battle.log), box.height > 280 ? 29 : 23, true);
}
