// A small painter of solids: prisms, lines and lamps in a ship's own space, lit by the moon and cut off at the waterline.
import { at } from '../../core/lists';
import type { Point } from '../layout/rect';
import { haze, type Pen } from '../paint/art';
import { colours, faded, shipColours } from '../theme';

/** In squares: along the ship from its stern, across it to starboard, and up from the water. */
export type Point3 = readonly [along: number, across: number, up: number];

export type Solid =
  | {
      readonly kind: 'prism';
      /** Clockwise, seen from above with the bow to the right. `top` has a corner over each. */
      readonly base: readonly Point3[];
      readonly top: readonly Point3[];
      readonly side: string;
      readonly roof: string | null;
      readonly hasWindows?: boolean;
    }
  | { readonly kind: 'sheet'; readonly corners: readonly Point3[]; readonly colour: string }
  | { readonly kind: 'line'; readonly points: readonly Point3[]; readonly colour: string; readonly width: number }
  | { readonly kind: 'lamp'; readonly at: Point3; readonly colour: string };

export interface Studio {
  /** Rolls, pitches and sinks the ship. */
  readonly pose: (point: Point3) => Point3;
  readonly project: (point: Point3) => Point;
  /** A colour in this much light, with any stain that the ship has. */
  readonly shade: (colour: string, light: number) => string;
  /** A square's size on the screen. */
  readonly unit: number;
  readonly hasLights: boolean;
}

const towards = (from: Point3, to: Point3, share: number): Point3 => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
  from[2] + (to[2] - from[2]) * share,
];

/** The part of a polygon, or of a line, that is out of the water. */
function aboveWater(points: readonly Point3[], isClosed: boolean): Point3[] {
  return points.flatMap((point, index) => {
    const next = points[index + 1] ?? (isClosed ? at(points, 0) : point);
    const crosses = point[2] < 0 !== next[2] < 0;
    return [
      ...(point[2] < 0 ? [] : [point]),
      ...(crosses ? [towards(point, next, point[2] / (point[2] - next[2]))] : []),
    ];
  });
}

/** Positive if the corners run clockwise on the screen. */
const turning = (points: readonly Point[]) =>
  points.reduce((area, { x, y }, index) => {
    const next = at(points, (index + 1) % points.length);
    return area + x * next.y - next.x * y;
  }, 0);

function trace(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

function paintFace(pen: Pen, points: readonly Point[], colour: string, edge = colour): void {
  trace(pen, points);
  pen.closePath();
  Object.assign(pen, { fillStyle: colour, strokeStyle: edge, lineWidth: 0.7 });
  pen.fill();
  pen.stroke();
}

function paintWindows(pen: Pen, [from, to]: readonly [Point3, Point3], { pose, project, unit }: Studio): void {
  const count = Math.floor(Math.hypot(to[0] - from[0], to[1] - from[1]) / 0.085);
  const size = Math.max(1, unit * 0.034);
  pen.fillStyle = shipColours.window;
  for (let window = 0; window < count; window++) {
    const { x, y } = project(pose(towards(from, to, (window + 0.5) / count)));
    pen.fillRect(x - size * 0.6, y - size / 2, size * 1.2, size);
  }
}

function paintPrism(
  pen: Pen,
  { base, top, side, roof, hasWindows }: Extract<Solid, { kind: 'prism' }>,
  studio: Studio,
): void {
  const { pose, project, shade } = studio;
  const onScreen = (corners: readonly Point3[]) => aboveWater(corners.map(pose), true).map(project);
  base.forEach((corner, index) => {
    const next = (index + 1) % base.length;
    const face = onScreen([at(top, next), at(top, index), corner, at(base, next)]);
    if (turning(face) <= 0) return;
    // The moon is high on the right: a wall is brighter the more it faces that way.
    const [left, right] = [project(at(base, next)), project(corner)];
    const facing = (left.y - right.y) / (Math.hypot(left.x - right.x, left.y - right.y) || 1);
    paintFace(pen, face, shade(side, 0.68 + 0.32 * facing));
    const sill = (place: number) => towards(at(base, place), at(top, place), 0.62);
    if (hasWindows && studio.hasLights) paintWindows(pen, [sill(index), sill(next)], studio);
  });
  if (roof) paintFace(pen, onScreen(top), shade(roof, 1), shade(shipColours.steel, 1.25));
}

export function paintSolid(pen: Pen, solid: Solid, studio: Studio): void {
  const { pose, project, shade, unit } = studio;
  pen.lineCap = pen.lineJoin = 'round';
  if (solid.kind === 'prism') return paintPrism(pen, solid, studio);
  if (solid.kind === 'sheet')
    return paintFace(
      pen,
      aboveWater(solid.corners.map(pose), true).map(project),
      shade(solid.colour, 1),
      faded(colours.night, 0.4),
    );
  if (solid.kind === 'line') {
    trace(pen, aboveWater(solid.points.map(pose), false).map(project));
    Object.assign(pen, { strokeStyle: shade(solid.colour, 1), lineWidth: Math.max(0.8, solid.width * unit) });
    return pen.stroke();
  }
  const glow = unit * 0.09;
  if (studio.hasLights)
    haze(
      pen,
      project(pose(solid.at)),
      glow,
      glow,
      colours.miss,
      solid.colour,
      faded(solid.colour, 0.25),
      faded(solid.colour, 0),
    );
}

/** The points that bound a solid. */
export const cornersOf = (solid: Solid): readonly Point3[] =>
  solid.kind === 'prism'
    ? [...solid.base, ...solid.top]
    : solid.kind === 'sheet'
      ? solid.corners
      : solid.kind === 'line'
        ? solid.points
        : [solid.at];
