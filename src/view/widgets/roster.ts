// Roster: a fleet by name during placement. A tap on a ship selects it.
// Takes the ships and which is selected; paints as many as fit, always with the selected one among them.
import { at, clamp } from '../../core/lists';
import type { ShipClass } from '../../core/rules/rule-set';
import { shipArt } from '../art/ships';
import { centre, cutLeft, inset, right, tiles, type Rect } from '../layout/rect';
import { writeIn } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, TOUCH_SIZE } from '../theme';
import { drawPanel } from './panel';

export interface RosterShip {
  readonly type: ShipClass;
  readonly offending: boolean;
}

const GAP = 4;
const TALLEST_ROW = 68;

function drawShip(
  painter: Painter,
  { type, offending }: RosterShip,
  isSelected: boolean,
  box: Rect,
  longest: number,
): void {
  const colour = offending ? colours.hitText : isSelected ? colours.amber : colours.text;
  const isRoomy = box.width >= 220;
  const inner = inset(box, isRoomy ? 16 : 6, 2);
  drawPanel(painter, box, isSelected ? 'focus' : offending ? 'alarm' : 'plain');
  const [name, ship] = isRoomy
    ? cutLeft(inner, inner.width * 0.45, 6)
    : [
        { ...inner, height: inner.height / 2 },
        { ...inner, y: centre(inner).y, height: inner.height / 2 },
      ];
  const cell = Math.max(1, Math.floor(Math.min(ship.height, ship.width / longest, 46)));
  writeIn(painter, type.name, name, { size: isRoomy ? 19 : 14, colour });
  painter.stamp(shipArt(type, cell, { offending }), {
    x: isRoomy ? right(ship) - cell * type.length : ship.x,
    y: centre(ship).y - cell / 2,
  });
}

export function drawRoster(painter: Painter, ships: readonly RosterShip[], selected: number, box: Rect): void {
  const rowsThatFit = Math.max(1, Math.floor((box.height + GAP) / (TOUCH_SIZE + GAP)));
  const columns = clamp(Math.ceil(ships.length / rowsThatFit), 1, Math.max(1, Math.floor(box.width / 100)));
  const rows = Math.min(rowsThatFit, Math.ceil(ships.length / columns));
  const first = selected - (selected % (rows * columns));
  const longest = Math.max(...ships.map((ship) => ship.type.length));
  tiles({ ...box, height: Math.min(box.height, rows * (TALLEST_ROW + GAP)) }, columns, rows, GAP).forEach(
    (tile, place) => {
      const ship = first + place;
      if (ship >= ships.length) return;
      drawShip(painter, at(ships, ship), ship === selected, tile, longest);
      painter.regions.hotspots.push({ box: tile, intent: { kind: 'entry', id: String(ship), gesture: 'tap' } });
    },
  );
}
