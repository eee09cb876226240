// The moves that a turn can be spent on, as rows of data. The referee, the bots and the screens read the row.
// The weapons' rows are in weapons.ts.
import { at, range } from '../lists';
import { isOnSea, shifted, type Coord, type Size } from './coordinates';

/**
 * What happens on the squares that a move covers. `strike` fires on each, and `run` on one after another until it hits.
 * `sense` gives one yes or no for them all, and `light` one for each.
 */
export type Effect = 'strike' | 'run' | 'sense' | 'light';

export interface MoveRow {
  /** The squares covered, as steps from the one that is aimed at, when heading right. A `line` is from edge to edge. */
  readonly pattern: readonly Coord[] | 'line';
  readonly effect: Effect;
  /** A salvo has several aims of it. */
  readonly followsShotRule: boolean;
}

/** Each is a quarter turn from the one before. */
export const HEADINGS = ['right', 'down', 'left', 'up'] as const;
export type Heading = (typeof HEADINGS)[number];

/** The steps to each `x` of a drawing from its middle square. Of two middles, the one nearer A1 counts. */
export function stepsIn(drawing: readonly string[]): Coord[] {
  const middle = { x: (at(drawing, 0).length - 1) >> 1, y: (drawing.length - 1) >> 1 };
  return drawing.flatMap((row, y) =>
    Array.from(row).flatMap((square, x) => (square === 'x' ? [{ x: x - middle.x, y: y - middle.y }] : [])),
  );
}

export const MOVES = {
  fire: { pattern: stepsIn(['x']), effect: 'strike', followsShotRule: true },
  scan: { pattern: stepsIn(['.x.', 'xxx', '.x.']), effect: 'sense', followsShotRule: false },
} as const satisfies Record<string, MoveRow>;

export type MoveKind = keyof typeof MOVES;
export const MOVE_KINDS = Object.keys(MOVES) as MoveKind[];

/** A weapon, laid on a rival's sea. */
export interface WeaponAim {
  /** The place in its captain's fleet of the ship that carries it. */
  readonly from: number;
  readonly cell: Coord;
  readonly heading: Heading;
}

/** What a turn is spent on. A weapon's `cells` are the other shots of its salvo. */
export type Move =
  | { readonly kind: 'fire'; readonly cells: readonly Coord[] }
  | { readonly kind: 'scan'; readonly cell: Coord }
  | ({ readonly kind: 'weapon'; readonly cells: readonly Coord[] } & WeaponAim);

/** A move, or the shots that a clock fired in its place. */
export type Played = Move | { readonly kind: 'time-out'; readonly cells: readonly Coord[] };

/** The kind of a move's plain aims. */
export const kindOf = ({ kind }: Played): MoveKind => (kind === 'scan' ? kind : 'fire');

/** The squares that a move is aimed at, but for its weapon's. */
export const plainAimsOf = (move: Played): readonly Coord[] => ('cells' in move ? move.cells : [move.cell]);

/** Every square that a move is aimed at, in the order of firing. */
export const aimsOf = (move: Played): readonly Coord[] =>
  move.kind === 'weapon' ? [move.cell, ...move.cells] : plainAimsOf(move);

/** The move of this kind at these squares. A kind that takes one square takes the first. */
export const moveAt = (kind: MoveKind, cells: readonly Coord[]): Move =>
  kind === 'fire' ? { kind, cells } : { kind, cell: at(cells, 0) };

/** A step that heads right, turned to head another way. */
export function turned({ x, y }: Coord, heading: Heading): Coord {
  if (heading === 'right') return { x, y };
  if (heading === 'left') return { x: 0 - x, y: 0 - y };
  return heading === 'down' ? { x: 0 - y, y: x } : { x: y, y: 0 - x };
}

function lineThrough({ x, y }: Coord, { width, height }: Size, heading: Heading): Coord[] {
  const isAcross = heading === 'right' || heading === 'left';
  const line = isAcross ? range(width).map((step) => ({ x: step, y })) : range(height).map((step) => ({ x, y: step }));
  return heading === 'left' || heading === 'up' ? line.reverse() : line;
}

/** The squares of the sea that one aim covers, in the order that it reaches them. */
export function covered({ pattern }: MoveRow, aim: Coord, sea: Size, heading: Heading = 'right'): Coord[] {
  if (pattern === 'line') return lineThrough(aim, sea, heading);
  return pattern.map((step) => shifted(aim, turned(step, heading))).filter((cell) => isOnSea(cell, sea));
}

/** Whether a scan at `aim` speaks of this square. */
export const isScanned = (aim: Coord, cell: Coord): boolean =>
  MOVES.scan.pattern.some(({ x, y }) => aim.x + x === cell.x && aim.y + y === cell.y);
