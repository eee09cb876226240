// The moves that a turn can be spent on, as rows of data. The referee, the bots and the screens read the row.
import { at } from '../lists';
import { isOnSea, shifted, type Coord, type Size } from './coordinates';

/** What happens on the squares that a move covers: each is fired on, or one yes or no is given for them all. */
export type Effect = 'strike' | 'sense';

export interface MoveRow {
  /** The squares covered, as steps from the one that is aimed at. */
  readonly pattern: readonly Coord[];
  readonly effect: Effect;
  /** What each aim adds to its captain's count of missiles. */
  readonly missiles: number;
  /** A salvo has several aims of it, and under "again after a hit" it can keep the turn. */
  readonly followsShotRule: boolean;
}

const steps = (...pairs: [number, number][]) => pairs.map(([x, y]) => ({ x, y }));

export const MOVES = {
  fire: { pattern: steps([0, 0]), effect: 'strike', missiles: 1, followsShotRule: true },
  scan: {
    pattern: steps([0, 0], [0, -1], [0, 1], [-1, 0], [1, 0]),
    effect: 'sense',
    missiles: 1,
    followsShotRule: false,
  },
} as const satisfies Record<string, MoveRow>;

export type MoveKind = keyof typeof MOVES;
export const MOVE_KINDS = Object.keys(MOVES) as MoveKind[];

/** What a turn is spent on. */
export type Move =
  { readonly kind: 'fire'; readonly cells: readonly Coord[] } | { readonly kind: 'scan'; readonly cell: Coord };

/** A move, or the shots that a clock fired in its place. */
type Played = Move | { readonly kind: 'time-out'; readonly cells: readonly Coord[] };

export const kindOf = ({ kind }: Played): MoveKind => (kind === 'time-out' ? 'fire' : kind);

/** The squares that a move is aimed at. */
export const aimsOf = (move: Played): readonly Coord[] => ('cells' in move ? move.cells : [move.cell]);

/** The move of this kind at these squares. A kind that takes one square takes the first. */
export const moveAt = (kind: MoveKind, cells: readonly Coord[]): Move =>
  kind === 'fire' ? { kind, cells } : { kind, cell: at(cells, 0) };

/** The squares of the sea that one aim covers. */
export function covered({ pattern }: MoveRow, aim: Coord, sea: Size): Coord[] {
  return pattern.map((step) => shifted(aim, step)).filter((cell) => isOnSea(cell, sea));
}

export const isCovered = ({ pattern }: MoveRow, aim: Coord, cell: Coord): boolean =>
  pattern.some(({ x, y }) => aim.x + x === cell.x && aim.y + y === cell.y);
