// A small picture of a battle under one of the skies, for a menu's card: a ship fires, and its rival burns.
import { at, range } from '../../core/lists';
import { createRandom } from '../../core/random';
import type { Size } from '../../core/rules/coordinates';
import { PRESETS } from '../../core/rules/presets';
import type { Sky } from '../../game/shell/screen';
import { Projection } from '../layout/projection';
import { rect, type Point, type Rect } from '../layout/rect';
import { blend, disc, haze, stroke, type Art, type Pen } from '../paint/art';
import { colours, faded, fire, skies } from '../theme';
import { fireballArt, flameArt, plumeArt, starburstArt } from './fire';
import { standingShipArt } from './standing-ships';

const HORIZON = 0.5;

function paintAt(pen: Pen, art: Art, { x, y }: Point): void {
  pen.save();
  pen.translate(x, y);
  art.paint(pen);
  pen.restore();
}

/** `down` is the share of its height that lies above the point. */
const paintOn = (pen: Pen, art: Art, { x, y }: Point, down: number) =>
  paintAt(pen, art, { x: x - art.width / 2, y: y - art.height * down });

function paintNight(pen: Pen, { width, height }: Size, sky: Sky): void {
  const { air, water, crest, light } = skies[sky];
  const horizon = height * HORIZON;
  const random = createRandom(sky);
  pen.fillStyle = blend(pen.createLinearGradient(0, 0, 0, horizon), ...air.slice(1));
  pen.fillRect(0, 0, width, horizon + 1);
  pen.fillStyle = blend(pen.createLinearGradient(0, horizon, 0, height), ...water.slice(0, -1));
  pen.fillRect(0, horizon, width, height - horizon);
  for (const _ of range(Math.round((width * height) / 1400))) {
    disc(pen, random() * width, random() * horizon * 0.8, 0.4 + random() * 0.7, faded(light, 0.7));
    const near = random();
    stroke(pen, `M${random() * width} ${horizon + near * (height - horizon)}h${5 + near * 22}`, faded(crest, 0.3), 1);
  }
}

function paintFight(pen: Pen, box: Rect, sky: Sky): void {
  const random = createRandom(sky, 'ships');
  const sea = new Projection(box, 5.2, 4, false, undefined, { far: 0.5, vanishX: box.x + box.width / 2 });
  const unit = box.width / 5.2;
  const paintShip = (ship: number, x: number, y: number) => {
    const art = standingShipArt(sea, { type: at(PRESETS.classic.fleet, ship), berth: { x, y, vertical: false } });
    paintAt(pen, art, art);
  };
  const [blast, gun] = [sea.pointOf(5.2, 0.6, 0.3), sea.pointOf(3.9, 3.4, 0.4)];
  haze(pen, blast, unit * 2.2, unit * 1.3, faded(fire.flame, 0.75), faded(fire.flame, 0.2), faded(fire.flame, 0));
  paintOn(pen, fireballArt(unit * 1.5), blast, 0.7);
  paintShip(random() < 0.5 ? 1 : 2, 3, 0);
  for (const shape of range(2)) paintOn(pen, flameArt(unit * 0.62, shape), sea.pointOf(4.1 + shape, 0.7, 0.1), 1);
  paintOn(pen, plumeArt(unit * 0.6), sea.pointOf(-0.2, 1.2), 1);
  paintShip(1, 0.1, 2.8);
  paintOn(pen, starburstArt(unit), gun, 0.5);
}

/** The ships sail in the part of it from `from`, a share of its width, to its right edge. */
export function posterArt(size: Size, sky: Sky, from = 0): Art {
  const [width, height] = [Math.round(size.width), Math.round(size.height)];
  return {
    key: `poster ${sky} ${from}`,
    width,
    height,
    paint(pen) {
      const span = Math.min(width * (1 - from), height * 1.7);
      const depth = Math.min(height * (1 - HORIZON), span * 0.6);
      const left = from ? width - span : (width - span) / 2;
      pen.roundRect(0, 0, width, height, 10);
      pen.clip();
      paintNight(pen, { width, height }, sky);
      paintFight(pen, rect(left, (height * (1 + HORIZON) - depth) / 2, span, depth), sky);
    },
  };
}

/** The rim of a card, which glows on the current one. */
export function rimArt(size: Size, isLit: boolean): Art {
  const [width, height] = [Math.round(size.width), Math.round(size.height)];
  return {
    key: `rim ${isLit}`,
    width,
    height,
    margin: 10,
    paint(pen) {
      const lines = isLit
        ? [18, 11, 4].map((breadth) => [breadth, faded(colours.amber, breadth > 4 ? 0.18 : 1)] as const)
        : [[1.5, colours.keyEdge] as const];
      pen.roundRect(0, 0, width, height, 10);
      for (const [lineWidth, strokeStyle] of lines) Object.assign(pen, { lineWidth, strokeStyle }).stroke();
    },
  };
}
