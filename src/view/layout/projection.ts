// Where a sea lies on the screen, flat or in perspective. The drawing, the mirror and the pointer all go through it.
import type { Coord, Size } from '../../core/rules/coordinates';
import { centre, centred, rect, type Point, type Rect } from './rect';

/** Room for the row numbers on the left and the column letters above. */
export const GUTTER = { x: 24, y: 20 };
const LARGEST_CELL = 120;
/** No more squares than this lie in perspective, either way. */
export const MOST_TILTED = 14;

/** Whether squares of this size are shown as a chart, not one by one. A small sea stays drawn for longer. */
export const isCharted = (cell: number, squares: number): boolean => cell < (squares <= 225 ? 5 : 9);

export interface Tilt {
  /** The far edge's width, as a share of the near edge's. */
  readonly far: number;
  /** Where on the screen the columns would meet. */
  readonly vanishX: number;
}

/** Clockwise from the far left corner. */
export type Quad = readonly [Point, Point, Point, Point];

export class Projection {
  readonly far: number;
  readonly vanishX: number;

  constructor(
    /** As wide as the near edge, and as high as the board. */
    readonly water: Rect,
    readonly columns: number,
    readonly rows: number,
    readonly isLabelled = false,
    /** The far left square in sight. */
    readonly first: Coord = { x: 0, y: 0 },
    tilt?: Tilt,
  ) {
    this.far = tilt?.far ?? 1;
    this.vanishX = tilt?.vanishX ?? centre(water).x;
  }

  get isFlat(): boolean {
    return this.far === 1;
  }

  /** The shorter side of the smallest square. */
  get cell(): number {
    const { width, height } = this.sizeAt(this.first.y);
    return Math.min(width, height);
  }

  /** Two projections with the same key give the same picture, wherever on the screen their water lies. */
  get key(): string {
    const { water, columns, rows, far, vanishX, first } = this;
    return [water.width, water.height, columns, rows, far, vanishX - water.x, first.x, first.y].join();
  }

  /** How large things are at this row's far edge, beside those at the board's near edge. */
  scaleAt(y: number): number {
    const depth = (y - this.first.y) / this.rows;
    return this.far / (1 - depth + depth * this.far);
  }

  /** A place on the sea, in squares from A1's far left corner, and `height` squares above it. */
  pointOf(x: number, y: number, height = 0): Point {
    const { water, columns, rows, first, vanishX } = this;
    const scale = this.scaleAt(y);
    const nearX = water.x + ((x - first.x) / columns) * water.width;
    const lift = Math.min(water.width / columns, (1.8 * water.height) / rows);
    return {
      x: vanishX + (nearX - vanishX) * scale,
      y: water.y + (((y - first.y) / rows) * water.height - height * lift) * scale,
    };
  }

  /** The square under a point. It may be out of sight, or off the sea. */
  cellAt(point: Point): Coord {
    const { water, columns, rows, first, far, vanishX } = this;
    const down = (point.y - water.y) / water.height;
    // Far above the board the columns meet, and beyond that there is no sea.
    const scale = Math.max(far / 4, far + (1 - far) * down);
    const across = (vanishX + (point.x - vanishX) / scale - water.x) / water.width;
    return { x: first.x + Math.floor(across * columns), y: first.y + Math.floor((down / scale) * rows) };
  }

  /** The corners of a square, or of so many squares from it. */
  quadOf({ x, y }: Coord, columns = 1, rows = 1): Quad {
    const [right, near] = [x + columns, y + rows];
    return [this.pointOf(x, y), this.pointOf(right, y), this.pointOf(right, near), this.pointOf(x, near)];
  }

  get outline(): Quad {
    return this.quadOf(this.first, this.columns, this.rows);
  }

  middleOf({ x, y }: Coord, height = 0): Point {
    return this.pointOf(x + 0.5, y + 0.5, height);
  }

  /** The width and height of the squares in a row. */
  sizeAt(y: number): Size {
    const { water, columns, rows } = this;
    return {
      width: (water.width / columns) * this.scaleAt(y + 0.5),
      height: this.isFlat ? water.height / rows : this.pointOf(0, y + 1).y - this.pointOf(0, y).y,
    };
  }

  /** The size of what stands upright on a square of this row, such as a marker. */
  markerAt(y: number): number {
    const { width, height } = this.sizeAt(y);
    return this.isFlat ? width : Math.round(Math.min(width, height * 1.25));
  }

  isInSight({ x, y }: Coord): boolean {
    const { first, columns, rows } = this;
    return x >= first.x && y >= first.y && x < first.x + columns && y < first.y + rows;
  }

  scrolledTo(first: Coord): Projection {
    return new Projection(this.water, this.columns, this.rows, this.isLabelled, first, this);
  }
}

function withoutGutter(room: Rect, isLabelled: boolean): Rect {
  const { x, y } = isLabelled ? GUTTER : { x: 0, y: 0 };
  return rect(room.x + x, room.y + y, room.width - x, room.height - y);
}

const onWholeUnits = (box: Rect): Rect => ({ ...box, x: Math.round(box.x), y: Math.round(box.y) });

/** The largest flat board that fits, in the middle of its room. */
export function flatProjection(room: Rect, sea: Size, isLabelled = true, largest = LARGEST_CELL): Projection {
  const inner = withoutGutter(room, isLabelled);
  const fitting = Math.min(inner.width / sea.width, inner.height / sea.height, largest);
  const cell = isCharted(fitting, sea.width * sea.height) ? Math.max(0.1, fitting) : Math.floor(fitting);
  const { x, y } = onWholeUnits(centred(inner, cell * sea.width, cell * sea.height));
  return new Projection(rect(x, y, cell * sea.width, cell * sea.height), sea.width, sea.height, isLabelled);
}

export interface TiltWish {
  /** The least size of any square. */
  readonly least: number;
  readonly isLabelled?: boolean;
  /** By default, over the board's own middle. */
  readonly vanishX?: number | undefined;
}

/** From the deepest perspective to the shallowest. */
const FARS = [0.74, 0.78, 0.82, 0.86, 0.9, 0.93];
/** How many times wider than high a near square may be. */
const WIDEST = 2.8;
const WIDEST_CELL = 150;

/** The largest board in perspective that fits. `null` where the sea is too large or its squares would be too small. */
export function tiltedProjection(
  room: Rect,
  sea: Size,
  { least, isLabelled = true, vanishX }: TiltWish,
): Projection | null {
  if (Math.max(sea.width, sea.height) > MOST_TILTED) return null;
  const inner = withoutGutter(room, isLabelled);
  const across = Math.min(inner.width / sea.width, (WIDEST * inner.height) / sea.height, WIDEST_CELL);
  const down = Math.min(inner.height / sea.height, across * 0.9);
  const water = onWholeUnits(centred(inner, Math.floor(across * sea.width), Math.floor(down * sea.height)));
  // A board that is seen from high above, as on a phone, narrows less.
  const deepest = 1 - 0.13 * (across / down);
  const tilted = FARS.filter((far) => far >= deepest).map(
    (far) =>
      new Projection(water, sea.width, sea.height, isLabelled, undefined, { far, vanishX: vanishX ?? centre(water).x }),
  );
  return tilted.find((projection) => projection.cell >= least) ?? null;
}

/** The smallest box round some points. */
export function boundsOf(points: readonly Point[]): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
  return rect(x, y, Math.ceil(Math.max(...xs)) - x, Math.ceil(Math.max(...ys)) - y);
}

/** The CSS that lays a box of the water's size, and so a grid of equal cells in it, over the board. */
export function cssOf({ water, far, vanishX, isFlat }: Projection, zoom: number) {
  const narrowing = (1 - 1 / far) / (water.height * zoom);
  return {
    'transform-origin': isFlat ? '' : `${(vanishX - water.x) * zoom}px 0px`,
    transform: isFlat ? '' : `matrix3d(1, 0, 0, 0, 0, 1, 0, ${narrowing}, 0, 0, 1, 0, 0, 0, 0, ${1 / far})`,
  };
}
