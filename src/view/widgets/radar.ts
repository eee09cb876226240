// Radar: a fleet under way on a radar's face, with unknown contacts that light up as the beam passes.
// Takes a centre and a radius; paints it and keeps it moving.
import { at, clamp } from '../../core/lists';
import { PRESETS } from '../../core/rules/presets';
import { glowArt } from '../art/markers';
import { shipArt, shipDrawings } from '../art/ships';
import { radarArt, sweepArt, wakeArt } from '../art/title';
import { rect, type Point } from '../layout/rect';
import { TURN } from '../paint/art';
import type { Painter } from '../paint/painter';
import { colours, timings } from '../theme';
import { drawWaves } from './water';

/** The least width at which it is worth drawing. */
export const LEAST_RADAR = 110;
const COURSE = -0.42;
/** Each ship's station, ahead and to starboard of the centre, in radii. */
const STATIONS = [
  [0.04, 0],
  [-0.1, 0.3],
  [-0.06, -0.29],
  [-0.14, 0.57],
  [0.2, -0.54],
] as const;
/** Bearings in turns, and ranges in radii. */
const CONTACTS = [
  [0.97, 0.84],
  [0.06, 0.76],
  [0.88, 0.8],
  [0.56, 0.82],
] as const;

let switchedOnAt: number | undefined;

/** From 0 to 1 as the radar warms up, which it does once. */
const brightness = ({ isCalm }: Painter, now: number) =>
  isCalm ? 1 : clamp((now - (switchedOnAt ??= now)) / timings.warmUp, 0, 1);

function drawFleet(painter: Painter, middle: Point, radius: number): void {
  drawWaves(
    painter,
    rect(middle.x - radius * 0.7, middle.y - radius * 0.7, radius * 1.4, radius * 1.4),
    Math.max(6, Math.round(radius / 20)),
  );
  const cell = Math.round(radius * 0.19);
  const onCourse = (ahead: number, aside: number): Point => ({
    x: middle.x + ahead * Math.cos(COURSE) - aside * Math.sin(COURSE),
    y: middle.y + ahead * Math.sin(COURSE) + aside * Math.cos(COURSE),
  });
  PRESETS.classic.fleet.forEach((type, number) => {
    const [ahead, aside] = at(STATIONS, number);
    const wakeLength = cell * 2.6;
    const wake = painter.sprite(wakeArt(wakeLength, cell * 0.6), middle).setRotation(COURSE);
    const ship = painter.sprite(shipArt(type, cell), middle);
    painter.decorate((now) => {
      const [surge, sway] = [Math.sin(now / 1900 + number * 2), Math.sin(now / 1300 + number * 5)];
      const [forward, sideways] = [(ahead + surge * 0.025) * radius, (aside + sway * 0.006) * radius];
      const [hull, foam] = [
        onCourse(forward, sideways),
        onCourse(forward - (type.length * cell + wakeLength) / 2 + cell * 0.7, sideways),
      ];
      const sight = brightness(painter, now);
      ship
        .setPosition(hull.x, hull.y)
        .setRotation(COURSE + sway * 0.012)
        .setAlpha(sight);
      wake.setPosition(foam.x, foam.y).setAlpha(sight * (0.75 + 0.25 * Math.sin(now / 420 + number)));
    });
  });
}

/** It comes on when the ships' drawings have loaded, just after the game's first frame. */
export function drawRadar(painter: Painter, middle: Point, reach: number): void {
  if (!shipDrawings.size) return;
  const radius = Math.round(reach);
  const face = painter.stamp(radarArt(radius * 2), { x: middle.x - radius, y: middle.y - radius });
  drawFleet(painter, middle, radius);

  const turnsAt = (now: number) => (now / timings.radar) % 1;
  const beam = painter.sprite(sweepArt(radius * 0.985), middle).setOrigin(0, 1);
  painter.decorate((now) => {
    face.setAlpha(brightness(painter, now));
    beam.setRotation(turnsAt(now) * TURN).setAlpha(face.alpha);
  });
  for (const [bearing, range] of CONTACTS) {
    const spot = {
      x: middle.x + Math.cos(bearing * TURN) * range * radius,
      y: middle.y + Math.sin(bearing * TURN) * range * radius,
    };
    const blip = painter.sprite(glowArt(Math.max(10, radius * 0.09), colours.text, colours.hit), spot);
    painter.decorate((now) => blip.setAlpha(face.alpha * (1 - ((turnsAt(now) - bearing + 1) % 1))));
  }
}
