// Menu widget: the one picture of every menu. It scrolls when its entries do not all fit.
// Takes a menu and a box; paints the entries and registers them, their arrows and the scroll buttons for pointers.
import { at, clamp } from '../../core/lists';
import type { EntryAction } from '../../game/input/actions';
import type { Entry, Menu } from '../../game/shell/menu';
import { checkArt } from '../art/check';
import { plateArt } from '../art/plates';
import { arrowArt, type Heading } from '../art/surfaces';
import { centre, centred, cutBottom, cutLeft, cutRight, cutTop, inset, rect, tiles, type Rect } from '../layout/rect';
import { textWidth, writeIn, type TextStyle } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, TOUCH_SIZE } from '../theme';
import { drawKeycap, KEYCAP_HEIGHT, keycapWidth } from './keycap';
import { drawPanel } from './panel';

const GAP = 6;
const TALLEST_ROW = 56;
const ARROW = 18;
const CHECK = 24;
const PICTURE_ROW = 76;

type Ink = TextStyle & { readonly colour: string };

/** The height that a menu takes when it has all the room it wants. */
export const menuHeight = (menu: Menu, row = TALLEST_ROW): number => menu.entries.length * (row + GAP) - GAP;

function drawArrow(painter: Painter, heading: Heading, box: Rect, colour: string): void {
  const { x, y } = centre(box);
  painter.stamp(arrowArt(heading, ARROW, colour), { x: x - ARROW / 2, y: y - ARROW / 2 });
}

/** Paints an option's value at the right of its row, and returns the room left for the label. */
function drawValue(painter: Painter, { id, label, value = '', adjust }: Entry, row: Rect, style: Ink): Rect {
  const arrows = adjust ? 2 * TOUCH_SIZE - 20 : 18;
  const wanted = Math.max(textWidth(value, style) + 2, adjust && row.width > 400 ? 120 : 40) + arrows;
  const [rest, box] = cutRight(
    row,
    Math.min(wanted, Math.max(row.width * 0.5, row.width - textWidth(label, style) - 8)),
    2,
  );
  if (!adjust) {
    writeIn(painter, value, cutRight(box, 18)[0], { ...style, align: 'right' });
    return rest;
  }
  writeIn(painter, value, inset(box, TOUCH_SIZE - 10, 0), { ...style, align: 'centre' });
  const ends: [Heading, Rect, EntryAction['gesture']][] = [
    ['left', cutLeft(box, TOUCH_SIZE)[0], 'less'],
    ['right', cutRight(box, TOUCH_SIZE)[1], 'more'],
  ];
  for (const [heading, end, gesture] of ends) {
    drawArrow(painter, heading, end, style.colour);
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

function drawCheck(painter: Painter, isChecked: boolean, box: Rect): void {
  const square = rect(box.x, centre(box).y - CHECK / 2, CHECK, CHECK);
  painter.fill(inset(square, -1), colours.night);
  painter.stamp(checkArt(CHECK, isChecked), square);
}

export interface EntryLook {
  readonly isCentred?: boolean;
  /** Among options and keys, a plain choice is set like them. */
  readonly isTable?: boolean;
  /** Paints the entry's picture at the end of its row, and returns the rest of the row. */
  readonly illustrate?: ((entry: Entry, row: Rect) => Rect) | undefined;
}

/** The current entry is the one bright plate, with dark letters. */
export function drawEntry(painter: Painter, entry: Entry, box: Rect, isCurrent: boolean, look: EntryLook = {}): void {
  const { isCentred = false, isTable = false, illustrate } = look;
  const isPlain = entry.value === undefined && !entry.keycaps && !isTable;
  const size = isPlain ? Math.round(box.height * (entry.detail ? 0.36 : 0.42)) : box.width > 400 ? 19 : 16;
  const ink = { size, colour: isCurrent ? colours.night : colours.text, isBare: true };
  const align = isCentred ? 'centre' : 'left';
  const [margin, rest] = cutLeft(box, box.width > 360 ? 28 : 19);
  painter.stamp(plateArt(box, isCurrent ? 'lit' : entry.isMain ? 'main' : 'plain'), box);
  painter.regions.entries.set(entry.id, box);
  const [check, row] = cutLeft(illustrate?.(entry, rest) ?? rest, entry.isChecked === undefined ? 0 : CHECK + 8);
  if (entry.isChecked !== undefined) drawCheck(painter, entry.isChecked, check);
  const room = entry.keycaps
    ? drawKeycaps(painter, entry.keycaps, cutRight(row, 8)[0])
    : entry.value === undefined
      ? cutRight(row, isCentred ? margin.width : 10)[0]
      : drawValue(painter, entry, row, { ...ink, colour: isCurrent ? ink.colour : colours.amber });
  const [upper, lower] = cutBottom(centred({ ...room, y: room.y - 1 }, room.width, size + 24), 18);
  const isLoud = isPlain || illustrate !== undefined;
  writeIn(
    painter,
    isPlain && (entry.isMain || !entry.detail) ? entry.label.toUpperCase() : entry.label,
    entry.detail ? upper : room,
    {
      ...ink,
      font: isLoud ? 'display' : 'body',
      align,
    },
  );
  writeIn(painter, entry.detail ?? '', lower, {
    ...ink,
    size: 14,
    colour: isCurrent ? ink.colour : colours.muted,
    align,
  });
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
export function drawMenu(painter: Painter, menu: Menu, box: Rect, illustrate?: EntryLook['illustrate']): void {
  const { entries, index, columns } = menu;
  menu.places = new Map();
  if (columns > 1) {
    const rows = Math.ceil(entries.length / columns);
    const boxes = tiles(box, columns, rows, rows > 1 ? GAP / 2 : GAP * 2);
    entries.forEach((entry, place) => {
      if (rows > 1) drawKey(painter, entry, at(boxes, place), place === index);
      else drawEntry(painter, entry, at(boxes, place), place === index, { isCentred: true });
    });
    return;
  }
  const [least, most] = illustrate
    ? [painter.display.shape === 'wide' ? 60 : 52, PICTURE_ROW]
    : [TOUCH_SIZE, TALLEST_ROW];
  const count = clamp(Math.floor((box.height + GAP) / (least + GAP)), 1, entries.length);
  const first = clamp(clamp(firstShown.get(menu) ?? 0, index - count + 1, index), 0, entries.length - count);
  const whole = { ...box, height: Math.min(box.height, count * (most + GAP) - GAP) };
  const [list, rail] = count < entries.length ? cutRight(whole, TOUCH_SIZE, GAP) : [whole, null];
  const isTable = entries.filter((entry) => entry.value ?? entry.keycaps ?? entry.detail).length > 2;
  firstShown.set(menu, first);
  tiles(list, 1, count, GAP).forEach((row, line) =>
    drawEntry(painter, at(entries, first + line), row, first + line === index, { isTable, illustrate }),
  );
  if (rail) drawRail(painter, entries, first, count, rail);
}
