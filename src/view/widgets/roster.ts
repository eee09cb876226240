// Roster: a fleet by name during placement, with stealth and civilian ships marked. A tap on a ship selects it.
// Takes the ships and which is selected; paints as many as fit, always with the selected one among them.
import { at, clamp } from '../../core/lists';
import { traitsOf } from '../../core/rules/fleet-text';
import type { ShipClass } from '../../core/rules/rule-set';
import { shipName, text } from '../../core/text';
import { shipArt } from '../art/ships';
import { centre, centred, cutLeft, cutTop, inset, right, tiles, type Rect } from '../layout/rect';
import { writeIn } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, TOUCH_SIZE } from '../theme';
import { drawPanel } from './panel';

export interface RosterShip {
  readonly type: ShipClass;
  readonly offending: boolean;
  readonly isAshore: boolean;
}

const GAP = 4;
const TALLEST_ROW = 68;
/** Below this a ship's picture says less than its length in figures. */
const LEAST_CELL = 6;

function drawShip(
  painter: Painter,
  { type, offending, isAshore }: RosterShip,
  isSelected: boolean,
  box: Rect,
  longest: number,
): void {
  const colour = offending ? colours.hitText : isSelected ? colours.amber : colours.text;
  const isRoomy = box.width >= 300;
  const inner = inset(box, isRoomy ? 16 : 6, 2);
  const [words, beside] = isRoomy ? cutLeft(inner, inner.width * 0.45, 6) : [inner, inner];
  const [name, below] = cutTop(centred(words, words.width, 42), isRoomy ? 23 : 20);
  const picture = isRoomy ? beside : below;
  const cell = Math.floor(Math.min(picture.height, picture.width / longest, 46));
  const isDrawn = cell >= LEAST_CELL;
  const notes = [
    ...(isDrawn ? [] : [text.placement.length({ length: type.length })]),
    ...traitsOf(type),
    ...(isAshore ? [text.placement.ashore] : []),
  ].join(text.common.comma);

  drawPanel(painter, box, isSelected ? 'focus' : offending ? 'alarm' : 'plain');
  const nameWidth = writeIn(painter, shipName(type), isRoomy && !notes ? words : name, {
    size: isRoomy ? 19 : 14,
    colour,
  });
  writeIn(painter, notes, below, { size: 14, colour: isAshore ? colours.muted : colours.sonar });
  // Where notes have the picture's place, it goes beside the name if it fits.
  const room = notes && !isRoomy ? cutLeft(name, nameWidth, 8)[1] : picture;
  if (!isDrawn || cell * type.length > room.width) return;
  const corner = { x: room === below ? room.x : right(room) - cell * type.length, y: centre(room).y - cell / 2 };
  painter.stamp(shipArt(type, cell, { offending }), corner).setAlpha(isAshore ? 0.45 : 1);
}

export function drawRoster(painter: Painter, ships: readonly RosterShip[], selected: number, box: Rect): void {
  if (box.height < TOUCH_SIZE * 0.8) return;
  const rowsThatFit = Math.max(1, Math.floor((box.height + GAP) / (TOUCH_SIZE + GAP)));
  const columns = clamp(Math.ceil(ships.length / rowsThatFit), 1, Math.max(1, Math.floor(box.width / 100)));
  const rows = Math.min(rowsThatFit, Math.ceil(ships.length / columns));
  const boxes = tiles({ ...box, height: Math.min(box.height, rows * (TALLEST_ROW + GAP)) }, columns, rows, GAP);
  const hasPages = ships.length > boxes.length && boxes.length > 1;
  const perPage = boxes.length - Number(hasPages);
  const first = selected - (selected % perPage);
  const shown = ships.slice(first, first + perPage);
  const longest = Math.max(...ships.map((ship) => ship.type.length));
  shown.forEach((ship, place) => {
    drawShip(painter, ship, first + place === selected, at(boxes, place), longest);
    painter.regions.entries.set(String(first + place), at(boxes, place));
  });
  if (hasPages)
    drawMore(painter, ships.length - shown.length, (first + shown.length) % ships.length, at(boxes, perPage));
}

/** The last tile of a page, which selects the first ship of the next. */
function drawMore(painter: Painter, others: number, next: number, box: Rect): void {
  drawPanel(painter, box, 'key');
  writeIn(painter, text.placement.more({ ships: others }), box, { size: 16, align: 'centre' });
  painter.regions.hotspots.push({ box, intent: { kind: 'entry', id: String(next), gesture: 'tap' } });
}
