// Menu widget: the one picture of every menu. It scrolls when its entries do not all fit.
// Takes a menu and a box; paints the entries and registers them, their arrows and the scroll buttons for pointers.
import { at, clamp } from '../../core/lists';
import type { EntryAction } from '../../game/input/actions';
import type { Entry, Menu } from '../../game/shell/menu';
import { checkArt } from '../art/check';
import { arrowArt, type Heading } from '../art/surfaces';
import { centre, centred, cutLeft, cutRight, cutTop, inset, rect, tiles, type Rect } from '../layout/rect';
import { textWidth, writeIn } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, TOUCH_SIZE } from '../theme';
import { drawKeycap, KEYCAP_HEIGHT, keycapWidth } from './keycap';
import { drawPanel } from './panel';

const GAP = 6;
const TALLEST_ROW = 56;
const ARROW = 18;
const CHECK = 24;

/** The height that a menu takes when it has all the room it wants. */
export const menuHeight = (menu: Menu, row = TALLEST_ROW): number => menu.entries.length * (row + GAP) - GAP;

function drawArrow(painter: Painter, heading: Heading, box: Rect, colour: string): void {
  const { x, y } = centre(box);
  painter.stamp(arrowArt(heading, ARROW, colour), { x: x - ARROW / 2, y: y - ARROW / 2 });
}

/** Paints an option's value at the right of its row, and returns the room left for the label. */
function drawValue(
  painter: Painter,
  { id, label, value = '', adjust }: Entry,
  row: Rect,
  size: number,
  colour: string,
): Rect {
  const arrows = adjust ? 2 * TOUCH_SIZE - 20 : 14;
  const wanted = Math.max(textWidth(value, { size }) + 2, adjust && row.width > 400 ? 120 : 40) + arrows;
  const [rest, box] = cutRight(
    row,
    Math.min(wanted, Math.max(row.width * 0.5, row.width - textWidth(label, { size }) - 8)),
    2,
  );
  if (!adjust) {
    writeIn(painter, value, cutRight(box, 14)[0], { size, colour, align: 'right' });
    return rest;
  }
  writeIn(painter, value, inset(box, TOUCH_SIZE - 10, 0), { size, colour, align: 'centre' });
  const ends: [Heading, Rect, EntryAction['gesture']][] = [
    ['left', cutLeft(box, TOUCH_SIZE)[0], 'less'],
    ['right', cutRight(box, TOUCH_SIZE)[1], 'more'],
  ];
  for (const [heading, end, gesture] of ends) {
    drawArrow(painter, heading, end, colour);
    painter.regions.hotspots.push({ box: end, intent: { kind: 'entry', id, gesture } });
  }
  return rest;
}

/** Paints an entry's keys in columns at the right of its row, and returns the room left for the label. */
function drawKeycaps(painter: Painter, keycaps: readonly string[], row: Rect): Rect {
  const [rest, box] = cutRight(row, Math.min(row.width * 0.58, keycaps.length * 124));
  const [key, pad] = cutLeft(inset(box, 4, 0), box.width * 0.58);
  keycaps.forEach(
    (glyph, column) =>
      glyph && drawKeycap(painter, glyph, centred(column ? pad : key, keycapWidth(glyph), KEYCAP_HEIGHT)),
  );
  return rest;
}

function drawEntry(
  painter: Painter,
  entry: Entry,
  box: Rect,
  isCurrent: boolean,
  { isCentred = false, isTable = false },
): void {
  // A list of plain choices is set large; a list that holds options or keys is set like a table.
  const isPlain = entry.value === undefined && !entry.keycaps && !isTable;
  const size = isPlain ? (box.height > 50 && !entry.detail ? 23 : 20) : box.width > 400 ? 19 : 16;
  const colour = isCurrent ? colours.amber : colours.text;
  const [pointer, rest] = cutLeft(box, isPlain || box.width > 400 ? 36 : 24);
  const [check, row] = cutLeft(rest, entry.isChecked === undefined ? 0 : 36);
  drawPanel(painter, box, isCurrent ? 'focus' : 'plain');
  if (isCurrent) drawArrow(painter, 'right', pointer, colour);
  if (entry.isChecked !== undefined)
    painter.stamp(checkArt(CHECK, entry.isChecked), { x: check.x, y: centre(check).y - CHECK / 2 });
  painter.regions.entries.set(entry.id, box);
  const room = entry.keycaps
    ? drawKeycaps(painter, entry.keycaps, row)
    : entry.value === undefined
      ? cutRight(row, isCentred ? pointer.width : 10)[0]
      : drawValue(painter, entry, row, size, isCurrent ? colour : colours.muted);
  const [upper, lower] = cutTop(inset(room, 0, 4), (room.height - 8) * 0.55);
  writeIn(painter, entry.label, entry.detail ? upper : room, {
    size,
    colour,
    font: isPlain ? 'display' : 'body',
    align: isCentred ? 'centre' : 'left',
  });
  if (entry.detail) writeIn(painter, entry.detail, lower, { size: 14, colour: colours.muted });
}

function drawKey(painter: Painter, { id, label }: Entry, box: Rect, isCurrent: boolean): void {
  drawPanel(painter, box, isCurrent ? 'focus' : 'key');
  writeIn(painter, label, inset(box, 1), {
    size: label.length > 1 ? 16 : 22,
    align: 'centre',
    colour: isCurrent ? colours.amber : colours.text,
  });
  painter.regions.entries.set(id, box);
}

/** Buttons that turn a page, with a bar between them that shows which part is in sight. */
function drawRail(painter: Painter, entries: readonly Entry[], first: number, count: number, rail: Rect): void {
  const [up, rest] = cutTop(rail, TOUCH_SIZE, GAP);
  const [track, down] = cutTop(rest, rest.height - TOUCH_SIZE - GAP, GAP);
  const pages = [
    ['up', up, first > 0, first - count + 1],
    ['down', down, first + count < entries.length, first + 2 * count - 2],
  ] as const;
  for (const [heading, box, hasMore, target] of pages) {
    drawPanel(painter, box, hasMore ? 'key' : 'plain');
    drawArrow(painter, heading, box, hasMore ? colours.text : colours.panelEdge);
    const { id } = at(entries, clamp(target, 0, entries.length - 1));
    painter.regions.hotspots.push({ box, intent: { kind: 'entry', id, gesture: 'hover' } });
  }
  const share = Math.max(0, track.height) / entries.length;
  const x = centre(track).x - 2;
  painter.fill(rect(x, track.y, 4, share * entries.length), colours.panelEdge);
  painter.fill(rect(x, track.y + share * first, 4, share * count), colours.muted);
}

/** How far each menu is scrolled, kept for as long as the menu lives. */
const firstShown = new WeakMap<Menu, number>();

/** A row or a grid of entries fills the box; a column starts at its top. */
export function drawMenu(painter: Painter, menu: Menu, box: Rect): void {
  const { entries, index, columns } = menu;
  if (columns > 1) {
    const rows = Math.ceil(entries.length / columns);
    const boxes = tiles(box, columns, rows, rows > 1 ? GAP / 2 : GAP * 2);
    entries.forEach((entry, place) => {
      if (rows > 1) drawKey(painter, entry, at(boxes, place), place === index);
      else drawEntry(painter, entry, at(boxes, place), place === index, { isCentred: true });
    });
    return;
  }
  const count = clamp(Math.floor((box.height + GAP) / (TOUCH_SIZE + GAP)), 1, entries.length);
  const first = clamp(clamp(firstShown.get(menu) ?? 0, index - count + 1, index), 0, entries.length - count);
  const whole = { ...box, height: Math.min(box.height, count * (TALLEST_ROW + GAP) - GAP) };
  const [list, rail] = count < entries.length ? cutRight(whole, TOUCH_SIZE, GAP) : [whole, null];
  const isTable = entries.filter((entry) => entry.value ?? entry.keycaps ?? entry.detail).length > 2;
  firstShown.set(menu, first);
  tiles(list, 1, count, GAP).forEach((row, line) =>
    drawEntry(painter, at(entries, first + line), row, first + line === index, { isTable }),
  );
  if (rail) drawRail(painter, entries, first, count, rail);
}
