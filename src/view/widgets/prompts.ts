// Prompts: what can be pressed now, with the glyphs of the device last used. Each is also a button.
// Takes prompts; paints them as a bar along the bottom or as a panel, and registers them for pointers.
import { at, range, sum } from '../../core/lists';
import type { ShownPrompt } from '../../game/input/controls';
import { buttonOf, type Prompt } from '../../game/input/prompt';
import { bottom, centred, cutBottom, cutLeft, cutTop, inset, rect, tiles, type Rect } from '../layout/rect';
import { textWidth, writeIn } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, TOUCH_SIZE } from '../theme';
import { drawGlyph, drawKeycap, glyphWidth, KEYCAP_HEIGHT, keycapWidth } from './keycap';
import { drawPanel } from './panel';

const GAP = 6;
const LABEL = { size: 16 };
const SMALL = { size: 14 };

function register(painter: Painter, prompt: Prompt, box: Rect): void {
  if (buttonOf(prompt)) painter.regions.prompts.set(prompt.button, box);
}

function drawBeside(painter: Painter, prompt: ShownPrompt, box: Rect, capWidth = keycapWidth(prompt.glyph)): void {
  const [cap, label] = cutLeft(box, capWidth, 10);
  drawKeycap(painter, prompt.glyph, centred(cap, capWidth, KEYCAP_HEIGHT + 2));
  writeIn(painter, prompt.label, label, LABEL);
  register(painter, prompt, box);
}

function drawButton(painter: Painter, prompt: ShownPrompt, box: Rect): void {
  const isMain = prompt.button === 'confirm' && !prompt.isDim;
  const face = inset(box, 4, 3);
  const [top, lower] = cutTop(face, face.height / 2);
  drawPanel(painter, box, isMain ? 'focus' : 'key');
  if (prompt.glyph) drawGlyph(painter, prompt.glyph, lower, colours.muted);
  writeIn(painter, prompt.label, prompt.glyph ? top : face, {
    ...(prompt.glyph ? SMALL : LABEL),
    align: 'centre',
    colour: isMain ? colours.amber : colours.text,
  });
  register(painter, prompt, box);
}

/** Lays boxes of these widths in a centred line. */
function line(box: Rect, widths: readonly number[], gap: number): Rect[] {
  let { x } = centred(box, sum(widths) + gap * (widths.length - 1));
  return widths.map((width) => rect((x += width + gap) - width - gap, box.y, width, box.height));
}

/** Paints the bar at the bottom of the screen, and returns the room above it. */
export function drawPromptBar(painter: Painter, prompts: readonly ShownPrompt[]): Rect {
  const { width, height, shape, enlargement } = painter.display;
  const page = rect(0, 0, width, height - (shape === 'wide' ? 14 : GAP));
  if (!prompts.length) return page;
  const fits = (widths: readonly number[], gap: number) => sum(widths) + gap * (widths.length + 1) <= width;

  const spans = prompts.map((prompt) => Math.ceil(keycapWidth(prompt.glyph) + 10 + textWidth(prompt.label, LABEL)));
  if (prompts.every((prompt) => prompt.glyph) && fits(spans, 22)) {
    const [room, bar] = cutBottom(page, TOUCH_SIZE, 2);
    line(bar, spans, 22).forEach((box, index) => drawBeside(painter, at(prompts, index), box));
    return room;
  }

  // Large letters are narrowed before they take a second row from the sea.
  const needs = (row: readonly ShownPrompt[]) =>
    row.map(({ glyph, label }) =>
      Math.ceil(Math.max(TOUCH_SIZE, glyphWidth(glyph) + 8, textWidth(label, SMALL) + 10) / enlargement),
    );
  const pressable = prompts.filter(buttonOf);
  const rowCount = fits(needs(pressable), GAP) ? 1 : 2;
  // What the arrows do is told too, unless that would take another row from the screen.
  const all = prompts.filter((prompt) => prompt.glyph || buttonOf(prompt));
  const rowsOf = (shown: readonly ShownPrompt[]) => {
    const perRow = Math.ceil(shown.length / rowCount);
    return range(rowCount).map((row) => shown.slice(row * perRow, (row + 1) * perRow));
  };
  const rows = rowsOf(all).every((row) => fits(needs(row), GAP)) ? rowsOf(all) : rowsOf(pressable);
  const [room, bar] = cutBottom(page, rowCount * (TOUCH_SIZE + GAP) - GAP, 2);
  const strips = tiles(bar, 1, rowCount, GAP);
  for (const [number, row] of rows.entries()) {
    const widths = needs(row);
    const spare = Math.min(80, Math.floor((width - sum(widths) - GAP * (row.length + 1)) / row.length));
    line(
      at(strips, number),
      widths.map((need) => need + spare),
      GAP,
    ).forEach((box, index) => drawButton(painter, at(row, index), box));
  }
  return room;
}

/** The same prompts in a corner of a wide screen, in lines from the bottom right. */
export function drawPromptCorner(painter: Painter, prompts: readonly ShownPrompt[], box: Rect): void {
  const mostLines = Math.floor(box.height / TOUCH_SIZE);
  const spanOf = ({ glyph, label }: ShownPrompt) => Math.ceil(keycapWidth(glyph) + 10 + textWidth(label, SMALL));
  const half = (box.width - GAP) / 2;
  // Labels change from moment to moment, so whether two share a line goes by their places and their keys alone.
  const singles = Math.max(0, Math.min(2, prompts.length, 2 * mostLines - prompts.length));
  const lines = [
    ...prompts.slice(0, singles).map((prompt) => [prompt]),
    ...range(Math.ceil((prompts.length - singles) / 2)).map((pair) =>
      prompts.slice(singles + 2 * pair, singles + 2 * pair + 2),
    ),
  ];
  const height = Math.min(TOUCH_SIZE + 2, box.height / lines.length);
  lines.forEach((shown, row) => {
    const y = bottom(box) - (lines.length - row) * height;
    shown.forEach((prompt, column) => {
      const cell =
        shown.length > 1 ? rect(box.x + column * (half + GAP), y, half, height) : rect(box.x, y, box.width, height);
      if (prompt.glyph && shown.every((one) => spanOf(one) <= cell.width)) drawBeside(painter, prompt, cell);
      else drawButton(painter, prompt, centred(cell, cell.width, TOUCH_SIZE));
    });
  });
}
