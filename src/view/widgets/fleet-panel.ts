// Fleet panel: how one fleet stands, in as much detail as its box allows.
// Takes a fleet's summary and a box; paints rows of ships or damage, or a flotilla of small ships where rows do not fit.
import { at, clamp, range, sum } from '../../core/lists';
import { traitsIn } from '../../core/rules/fleet-text';
import { traitArt } from '../art/traits';
import { fullHealth, type ShipClass } from '../../core/rules/rule-set';
import { inRow, shipName, text } from '../../core/text';
import type { FleetRow, FleetSummary } from '../../game/match/battle/summaries';
import { hitArt } from '../art/markers';
import { shipArt } from '../art/ships';
import { flashMapArt, weaponArt } from '../art/weapons';
import { centre, cutLeft, cutRight, cutTop, inset, rect, right, tiles, type Rect } from '../layout/rect';
import { stroke, type Art } from '../paint/art';
import { textWidth, writeIn } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours } from '../theme';
import { CHARGE_COUNT_WIDTH, drawChargeCount, drawCharges } from './charges';
import { drawTitledPanel } from './panel';

/** The least and the most height of a row. */
const DAMAGE_ROW = [15, 28] as const;
const SILHOUETTE_ROW = [32, 46] as const;
/** A longer ship is drawn this long here, so that one giant does not shrink the others to nothing. */
const LONGEST_DRAWN = 8;
const LEAST_TITLED = 30;
/** A narrower row leaves its weapon to the arsenal. */
const LEAST_ARMED = 140;

const shortened = (row: FleetRow): FleetRow => ({
  ...row,
  type: { ...row.type, length: Math.min(LONGEST_DRAWN, row.type.length) },
});

const TRAIT = 16;
const LEAST_SIGN = 12;

/** Paints a ship's signs leftwards from a point, and returns their width. */
function drawTraits(painter: Painter, type: ShipClass, x: number, middle: number, size = TRAIT): number {
  const traits = traitsIn(type);
  traits.forEach((trait, place) =>
    painter.stamp(traitArt(trait, size), { x: x - (place + 1) * size, y: middle - size / 2 }),
  );
  return traits.length * size;
}

/** Paints a ship's weapon and its cost at one end of a row, if that has room for them. Returns the rest. */
function drawWeapon(
  painter: Painter,
  { type, cost }: FleetRow,
  { charges }: FleetSummary,
  box: Rect,
  end: 'left' | 'right',
): Rect {
  if (charges === null || box.width < LEAST_ARMED) return box;
  const size = Math.floor(clamp(box.height - 2, 13, 22));
  const [own = box, rest = box] =
    end === 'left' ? cutLeft(box, size + CHARGE_COUNT_WIDTH) : cutRight(box, size + CHARGE_COUNT_WIDTH, 3).toReversed();
  if (!type.weapon) return rest;
  const look = cost === null ? 'sunk' : cost <= charges ? 'ready' : 'short';
  painter.stamp(weaponArt(type.weapon, size, look), { x: own.x, y: centre(box).y - size / 2 });
  if (cost !== null) drawChargeCount(painter, cost, cutLeft(own, size)[1], look === 'ready');
  return rest;
}

/** A hit is red and crossed, so that it reads without colour. */
function pipArt(width: number, height: number, isHit: boolean): Art {
  return {
    key: `pip ${isHit}`,
    width,
    height,
    paint(pen) {
      pen.fillStyle = isHit ? colours.hit : colours.hull;
      pen.roundRect(0, 0, width, height, Math.min(3, width / 3));
      pen.fill();
      if (!isHit) return;
      const arm = Math.min(width, height) / 2;
      const cross = `M${(width - arm) / 2} ${(height - arm) / 2}l${arm} ${arm}m0 ${-arm}l${-arm} ${arm}`;
      stroke(pen, cross, colours.miss, Math.min(2, arm / 3));
    },
  };
}

function drawDamage(
  painter: Painter,
  { type, sunk, hits }: FleetRow,
  box: Rect,
  longest: number,
  nameWidth: number,
): void {
  const isRoomy = box.width >= 230;
  const size = isRoomy && box.height >= 22 ? 16 : 14;
  const [name, rest] = cutLeft(box, Math.min(box.width * 0.7, (nameWidth * size) / 14 + 2), isRoomy ? 14 : 5);
  const [pips, count] = cutRight(rest, isRoomy ? 50 : 0);
  const health = fullHealth(type);
  const step = Math.min(26, pips.width / Math.max(longest, health));
  const pip = { width: Math.max(1, Math.floor(step * 0.82)), height: Math.round(clamp(box.height * 0.5, 9, 14)) };
  const signs = drawTraits(painter, type, right(name), centre(name).y);
  writeIn(painter, shipName(type), cutRight(name, signs)[0], {
    size,
    colour: sunk ? colours.hitText : colours.text,
  });
  for (const point of range(health)) {
    painter.stamp(pipArt(pip.width, pip.height, point < (hits ?? 0)), {
      x: pips.x + point * step,
      y: centre(box).y - pip.height / 2,
    });
  }
  const state = sunk ? text.battle.sunk.toUpperCase() : text.battle.damage({ hits: hits ?? 0, health });
  if (isRoomy)
    writeIn(painter, state, count, { size: 15, colour: sunk ? colours.hitText : colours.muted, align: 'right' });
}

/** The ship under its name and length, struck through once it has sunk. */
function drawSilhouette(
  painter: Painter,
  row: FleetRow,
  fleet: FleetSummary,
  box: Rect,
  longest: number,
  align: 'left' | 'right',
  weaponEnd: 'left' | 'right',
): void {
  const { type, sunk } = shortened(row);
  const [words, below] = cutTop(box, 17);
  const picture = drawWeapon(painter, row, fleet, below, weaponEnd);
  const cell = Math.max(
    2,
    Math.floor(Math.min(picture.height - 2, (picture.width - traitsIn(type).length * TRAIT - 3) / longest, 30)),
  );
  const width = type.length * cell;
  const ship = rect(align === 'left' ? picture.x : right(picture) - width, picture.y, width, cell);
  const label = text.rules.ship({ ship: shipName(type), length: row.type.length, traits: inRow([]), count: 1 });
  const named = writeIn(painter, label, words, { size: 14, colour: sunk ? colours.hitText : colours.text, align });
  if (row.flash)
    painter.stamp(flashMapArt(row.flash.area, fleet.sea, 14), {
      x: align === 'left' ? words.x + named + 4 : right(words) - named - 18,
      y: words.y + 2,
    });
  painter.stamp(shipArt(type, cell, { sunk }), ship).setAlpha(sunk ? 0.6 : 1);
  if (sunk) painter.fill(rect(ship.x - 3, centre(ship).y - 1, width + 6, 2), colours.miss);
  drawTraits(
    painter,
    type,
    align === 'left' ? right(ship) + traitsIn(type).length * TRAIT : ship.x - 2,
    centre(ship).y,
  );
}

/** The ships alone, flowing like words, at the largest size that fits. */
function drawFlotilla(painter: Painter, fleet: FleetSummary, box: Rect): void {
  const rows = fleet.rows.map(shortened);
  const flow = (cell: number) => {
    let [x, y] = [0, 0];
    return rows.map(({ type }) => {
      if (x && x + type.length * cell > box.width) [x, y] = [0, y + cell];
      x += (type.length + 0.3) * cell;
      return { x: x - (type.length + 0.3) * cell, y };
    });
  };
  const longest = Math.max(...rows.map((row) => row.type.length));
  const area = Math.sqrt((box.width * box.height) / sum(rows.map((row) => row.type.length)));
  let cell = Math.max(1, Math.floor(Math.min(34, area, box.width / longest)));
  while (cell > 1 && (flow(cell).at(-1)?.y ?? 0) + cell > box.height) cell--;
  const places = flow(cell);
  const top = box.y + (box.height - (places.at(-1)?.y ?? 0) - cell) / 2;
  places.forEach(({ x, y }, ship) => {
    const { type, sunk, hits, cost } = at(rows, ship);
    painter.stamp(shipArt(type, cell, { sunk }), { x: box.x + x, y: top + y });
    for (const hit of range(sunk ? 0 : Math.min(hits ?? 0, type.length)))
      painter.stamp(hitArt(cell, false), { x: box.x + x + hit * cell, y: top + y });
    drawTraits(painter, type, box.x + x + type.length * cell + 2, top + y + cell / 2, Math.min(TRAIT, cell));
    if (type.weapon && cost !== null && cell >= LEAST_SIGN) {
      const sign = weaponArt(type.weapon, Math.min(cell, TRAIT + 2), cost <= (fleet.charges ?? 0) ? 'ready' : 'short');
      painter.sprite(sign, { x: box.x + x + (type.length - 0.4) * cell, y: top + y + cell / 2 });
    }
    if (sunk) painter.fill(rect(box.x + x, top + y + cell / 2 - 0.5, type.length * cell, 1), colours.miss);
  });
}

/** On a wide screen it lies bare on the sea, by its captain's face. Elsewhere it has a panel with a title. */
export function drawFleetPanel(painter: Painter, fleet: FleetSummary, box: Rect, isBare = false): void {
  const { rows, charges } = fleet;
  const align = centre(box).x > painter.display.width / 2 ? 'right' : 'left';
  const isStrip = box.height < LEAST_TITLED;
  const body = isStrip ? inset(box, 10, 0) : isBare ? box : drawFrame(painter, fleet, box);
  if (isStrip || charges === null || !isBare) return drawRows(painter, fleet, body);
  const [purse, below] = cutTop(body, clamp(body.height - rows.length * DAMAGE_ROW[0], 16, 26), 2);
  drawCharges(painter, charges, purse, align);
  drawRows(painter, fleet, below);
}

/** Returns the room inside it. */
function drawFrame(painter: Painter, { title, shortTitles, charges }: FleetSummary, box: Rect): Rect {
  const room = box.width - 14 - (charges === null ? 0 : CHARGE_COUNT_WIDTH);
  const fits = (words: string) => textWidth(words, { size: 14 }) <= room;
  const body = drawTitledPanel(
    painter,
    box,
    [title, ...shortTitles].find(fits) ?? (charges === null ? (shortTitles.at(-1) ?? title) : ''),
  );
  if (charges !== null)
    drawChargeCount(
      painter,
      charges,
      rect(right(body) - CHARGE_COUNT_WIDTH, box.y + 3, CHARGE_COUNT_WIDTH, body.y - box.y - 3),
    );
  return body;
}

function drawRows(painter: Painter, fleet: FleetSummary, body: Rect): void {
  const { rows } = fleet;
  if (body.height < LEAST_TITLED) return drawFlotilla(painter, fleet, body);
  const showsDamage = rows.every((row) => row.hits !== null);
  const [least, most] = showsDamage ? DAMAGE_ROW : SILHOUETTE_ROW;
  const columns = Math.ceil(rows.length / Math.max(1, Math.floor(body.height / least)));
  if (body.height < least || (columns > 1 && body.width / columns < (showsDamage ? 200 : 104)))
    return drawFlotilla(painter, fleet, body);

  const lines = Math.ceil(rows.length / columns);
  const longest = Math.max(...rows.map((row) => shortened(row).type.length));
  const nameWidth = Math.max(
    ...rows.map((row) => textWidth(shipName(row.type), { size: 14 }) + traitsIn(row.type).length * TRAIT),
  );
  const align = columns === 1 && centre(body).x > painter.display.width / 2 ? 'right' : 'left';
  const boxes = tiles({ ...body, height: Math.min(body.height, lines * most) }, columns, lines);
  rows.forEach((row, ship) => {
    const box = inset(at(boxes, ship), showsDamage && columns > 1 ? 8 : 0, 0);
    if (showsDamage) drawDamage(painter, row, drawWeapon(painter, row, fleet, box, 'right'), longest, nameWidth);
    // In columns, a weapon at a row's far end would stand by the next ship.
    else drawSilhouette(painter, row, fleet, box, longest, align, columns === 1 && align === 'left' ? 'right' : 'left');
  });
}
