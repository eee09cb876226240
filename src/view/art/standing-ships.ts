// A ship that stands out of the water on a board in perspective: afloat, going down, or wrecked.
import type { ShipPicture } from '../../game/shell/board-picture';
import { boundsOf, type Projection } from '../layout/projection';
import { between, easeInOut, progress } from '../motion';
import {
  blankPen,
  densityOf,
  fill,
  glowing,
  placed,
  polygon,
  stroke,
  TURN,
  type Pen,
  type PlacedArt,
} from '../paint/art';
import { freeCanvas } from '../paint/texture-cache';
import { colours, faded, mixed, shipColours } from '../theme';
import { drawingFor } from './ships';
import { SHIP_MODELS } from './ship-models';
import { cornersOf, paintSolid, type Point3, type Studio } from './solids';

/** Ships are drawn taller than they are, so that they stand out of the water. */
const TALL = 1.5;

/** Radians about the ship's length, the rise of its bow for each square of it, and squares below its waterline. */
interface Attitude {
  readonly roll: number;
  readonly pitch: number;
  readonly depth: number;
}

/** A ship rears up as it goes down by the stern, and settles as the wreck that stays. */
function attitudeOf({ length }: ShipPicture['type'], sinking: number): Attitude {
  const [tilt, settled] = [easeInOut(Math.min(1, sinking * 1.7)), easeInOut(progress(sinking, 0.5, 0.5))];
  return {
    roll: 0.3 * tilt,
    pitch: (tilt * between(1.15, 0.42, settled)) / Math.max(2, length),
    depth: 0.07 * tilt + 0.1 * settled,
  };
}

function stainOf({ offending, selected, type }: ShipPicture, sinking: number): [string, number] {
  if (sinking) return [shipColours.wreck, 0.72 * sinking];
  if (offending) return [colours.hit, 0.62];
  return selected ? [colours.amber, 0.3] : [shipColours.stealth, type.stealth ? 0.42 : 0];
}

/** Paints a picture with an even line round it, which is its own shadow cast all ways. */
function outlined(pen: Pen, colour: string, reach: number, draw: (pen: Pen) => void): void {
  const sheet = blankPen(pen.canvas.width, pen.canvas.height);
  const pixels = reach * densityOf(pen);
  sheet.setTransform(pen.getTransform());
  draw(sheet);
  pen.resetTransform();
  for (let step = 0; step < 8; step++) {
    Object.assign(pen, {
      shadowOffsetX: Math.cos((step * TURN) / 8) * pixels,
      shadowOffsetY: Math.sin((step * TURN) / 8) * pixels,
    });
    glowing(pen, colour, 0, () => pen.drawImage(sheet.canvas, 0, 0));
  }
  freeCanvas(sheet.canvas);
}

/** `sinking` goes from 0 to 1 as it goes down. */
export function standingShipArt(projection: Projection, ship: ShipPicture, sinking = ship.sunk ? 1 : 0): PlacedArt {
  const { type, berth, selected = false, offending = false } = ship;
  const drawing = drawingFor(type);
  const { hull, waterline, fittings } = SHIP_MODELS[drawing](type.length);
  const { roll, pitch, depth } = attitudeOf(type, sinking);
  const [stain, strength] = stainOf(ship, sinking);
  const { width, height } = projection.sizeAt(berth.y);
  // Squares are wider than deep, so a ship that lies across is made broader and one that lies upright slimmer.
  const beam = (width / height) ** (berth.vertical ? -0.12 : 0.05);
  const ground = ([along, across]: Point3) =>
    berth.vertical
      ? { x: berth.x + 0.5 - across * beam, y: berth.y + along }
      : { x: berth.x + along, y: berth.y + 0.66 + across * beam };
  const studio: Studio = {
    pose: ([along, across, up]) => [
      along,
      across * Math.cos(roll) + up * Math.sin(roll),
      up * Math.cos(roll) - across * Math.sin(roll) + (along - type.length * 0.4) * pitch - depth,
    ],
    project: (point) => projection.pointOf(ground(point).x, ground(point).y, point[2] * TALL),
    shade: (colour, light) => mixed(colour, stain, strength, light ** (1 + sinking)),
    unit: Math.min(width, height * 1.8),
    hasLights: sinking < 0.25,
  };
  const spotOf = ({ along, across }: (typeof fittings)[number]) => studio.project([along, across, 0]);
  const fromMiddle = (fitting: (typeof fittings)[number]) => Math.abs(spotOf(fitting).x - projection.vanishX);
  const farToNear = fittings.toSorted((a, b) => Math.round(spotOf(a).y - spotOf(b).y) || fromMiddle(b) - fromMiddle(a));
  const solids = [...hull, ...farToNear.flatMap((fitting) => fitting.solids)];
  const corners = solids
    .flatMap(cornersOf)
    .map(studio.pose)
    .filter(([, , up]) => up > 0);
  const shore = waterline.map(studio.project);
  const key = `standing ${projection.key} ${[drawing, type.length, type.stealth, berth.x, berth.y, berth.vertical, selected, offending, sinking].join()}`;

  return placed(key, boundsOf([...shore, ...corners.map(studio.project)]), studio.unit * 0.22 + 3, (pen) => {
    const reflection = shore.map(({ x, y }) => ({ x: x - studio.unit * 0.04, y: y + studio.unit * 0.11 }));
    fill(pen, polygon(reflection), faded(colours.abyss, 0.4));
    for (const [alpha, breadth] of [
      [0.1, 0.24],
      [0.2, 0.13],
      [0.75, 0.05],
    ] as const)
      stroke(pen, polygon(shore), faded(shipColours.foam, alpha), studio.unit * breadth);
    // What is under water still shows, so that a wreck keeps its length.
    fill(pen, polygon(shore), faded(shipColours.wreck, 0.7 * sinking));
    const paintShip = (sheet: Pen) => solids.forEach((solid) => paintSolid(sheet, solid, studio));
    if (selected || offending) outlined(pen, selected ? colours.amber : colours.miss, 2, paintShip);
    else paintShip(pen);
  });
}
