// A voyage's course over the open sea: a stop for each battle, the rivals met, and the fleet under way to the next.
import { at, clamp, range } from '../../../core/lists';
import type { ShipClass } from '../../../core/rules/rule-set';
import { admiralFor, BATTLES, LAST_BATTLE } from '../../../core/voyage/routes';
import { battleOf, type Voyage } from '../../../core/voyage/voyage';
import { faceArt } from '../../art/captains';
import { lightArt } from '../../art/fire';
import { standingShipArt } from '../../art/standing-ships';
import { wakeArt } from '../../art/title';
import { Projection } from '../../layout/projection';
import { rect, type Point, type Rect } from '../../layout/rect';
import { between, easeInOut, progress, wave } from '../../motion';
import { disc, emblem, placed, ring, stroke, type PlacedArt } from '../../paint/art';
import { write } from '../../paint/lettering';
import type { Painter } from '../../paint/painter';
import { colours, faded, timings } from '../../theme';
import { refitArt } from './refit-art';

const SAILING_MS = 1800;
const LARGEST_STOP = 76;

/** The harbour, and then each battle. */
const stopsIn = (room: Rect, size: number): Point[] =>
  range(BATTLES + 1).map((stop) => ({
    x: between(room.x + size * 0.2, room.x + room.width - size * 0.7, stop / BATTLES),
    y: room.y + size * 0.7 + (stop % 2 ? 0 : Math.min(size * 0.3, room.height * 0.1)),
  }));

/** The part that has been sailed is bright. */
function trackArt(room: Rect, stops: readonly Point[], sailed: number): PlacedArt {
  return placed(`course ${room.x} ${room.y} ${sailed}`, room, 4, (pen) =>
    stops.slice(1).forEach((to, leg) => {
      const from = at(stops, leg);
      const middle = (from.x + to.x) / 2;
      const path = `M${from.x} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
      pen.setLineDash(leg < sailed ? [] : [1, 9]);
      stroke(pen, path, faded(colours.abyss, 0.6), 7);
      stroke(pen, path, leg < sailed ? colours.amber : colours.paper, 3.5);
    }),
  );
}

const buoyArt = (size: number, colour: string) =>
  emblem(`buoy ${colour}`, Math.round(size), (pen) => {
    disc(pen, 0, 0, 48, colours.night);
    ring(pen, 0, 0, 44, colour, 8);
  });

const lostArt = (size: number) =>
  emblem('battle lost', Math.round(size), (pen) => {
    disc(pen, 0, 0, 49, colours.night);
    disc(pen, 0, 0, 44, colours.hit);
    stroke(pen, 'M-18-18 18 18M18-18-18 18', colours.miss, 12);
  });

/** The ships in echelon about a point. `shiftAt` is how far they are from there. */
export function drawFleet(
  painter: Painter,
  fleet: readonly ShipClass[],
  middle: Point,
  unit: number,
  shiftAt = (_now: number) => 0,
): void {
  const [columns, rows] = [5, fleet.length];
  const [width, height] = [Math.round(unit * columns), Math.round(unit * rows * 0.62)];
  const water = rect(Math.round(middle.x - width / 2), Math.round(middle.y - height / 2), width, height);
  const projection = new Projection(water, columns, rows, false, undefined, { far: 0.85, vanishX: middle.x });
  fleet.forEach((type, y) => {
    const x = (columns - type.length) / 2 + (y % 2 ? 0.7 : -0.5);
    const [foam, stern] = [
      wakeArt(Math.round(unit * 2), Math.max(2, Math.round(unit * 0.18))),
      projection.pointOf(x + 0.4, y + 0.7),
    ];
    const images = [
      painter.stamp(foam, { x: stern.x - foam.width, y: stern.y - foam.height / 2 }),
      painter.place(standingShipArt(projection, { type, berth: { x, y, vertical: false } })),
    ];
    for (const image of images) {
      const home = { x: image.x, y: image.y };
      if (!painter.isCalm)
        painter.animate((now) =>
          image.setPosition(
            home.x + painter.snap(shiftAt(now)),
            home.y + painter.snap(wave(now, timings.bob, y * 0.3) * unit * 0.05),
          ),
        );
    }
  });
}

/** `since` is when the fleet left the last stop. With `null` it is not drawn. */
export function drawCourse(painter: Painter, voyage: Voyage, room: Rect, since: number | null): void {
  const { legs, phase, fleet, log } = voyage;
  const size = Math.floor(
    clamp(Math.min(room.height * (since === null ? 0.6 : 0.4), room.width / 9.6), 24, LARGEST_STOP),
  );
  const stops = stopsIn(room, size);
  const next = phase === 'chart' ? battleOf(voyage) : null;
  const sailed = Math.min(legs.length, BATTLES);
  painter.scenery.horizon = Math.round(room.y + size * 0.1);
  painter.place(trackArt(room, stops, sailed));
  for (const battle of range(BATTLES)) {
    const [spot, leg] = [at(stops, battle + 1), legs.findLast(({ route }) => route.battle === battle)];
    if (battle === next) {
      const glow = painter.sprite(lightArt(size * 2.4, size * 2.4, colours.amber, 1), spot);
      painter.decorate((now) => glow.setAlpha(0.75 + 0.25 * wave(now, timings.pulse)));
    }
    if (battle === LAST_BATTLE || leg) {
      const face = leg?.route.rival ?? admiralFor(log.captain);
      painter.sprite(
        faceArt(face, size * (battle === LAST_BATTLE ? 1.3 : 1), !leg ? 'calm' : leg.isWon ? 'beaten' : 'gloating'),
        spot,
      );
      const sign = leg?.refit ? refitArt(leg.refit, size * 0.5) : leg && !leg.isWon && lostArt(size * 0.5);
      if (sign) painter.sprite(sign, { x: spot.x + size * 0.36, y: spot.y + size * 0.42 });
      continue;
    }
    const colour = battle === next ? colours.amber : colours.muted;
    painter.sprite(buoyArt(Math.max(22, size * 0.62), colour), spot);
    write(painter, String(battle + 1), spot, {
      size: Math.max(14, Math.round(size * 0.32)),
      font: 'display',
      colour,
      align: 'centre',
    });
  }
  const top = room.y + size * 1.45;
  const unit = Math.min((room.y + room.height - top) / (fleet.length * 0.62), size * 0.6);
  if (since === null || unit < 7) return;
  const xAt = (stop: number) => clamp(at(stops, stop).x, room.x + unit * 2.6, room.x + room.width - unit * 3);
  const [from, to] = next === null ? [xAt(sailed), xAt(sailed)] : [next ? xAt(next) : room.x - unit * 4, xAt(next + 1)];
  const middle = { x: to, y: (top + room.y + room.height) / 2 };
  drawFleet(painter, fleet, middle, unit, (now) => (from - to) * (1 - easeInOut(progress(now, since, SAILING_MS))));
}
