// The steps by which a person solves a sonar puzzle, from the plainest to the hardest. None of them guesses.
// Takes what is known of a square sea; gives the plainest step that tells something new. Squares go by their index.
import { at } from '../lists';
import type { SonarLine } from '../rules/sonar';
import type { Hull } from './hulls';
import { Position, type Knowledge } from './position';

interface Finding {
  /** The open squares that it settles. */
  readonly squares: readonly number[];
  /** The lines, hits or berths that it rests on. */
  readonly grounds: readonly { readonly squares: readonly number[] }[];
  /** The lines and the length of ship that it speaks of, if any. */
  readonly lines?: readonly SonarLine[];
  readonly length?: number;
}

interface StepRow {
  /** 1 looks at a line or a hit, 2 at the fleet, and 3 a move ahead. */
  readonly tier: 1 | 2 | 3;
  readonly finds: 'ship' | 'water';
  readonly look: (position: Position) => Finding | null;
}

/** The first that settles any square. */
function firstOf<Item>(items: readonly Item[], find: (item: Item) => Finding): Finding | null {
  for (const item of items) {
    const finding = find(item);
    if (finding.squares.length) return finding;
  }
  return null;
}

/** A step that looks, from the longest ship down, for squares which the berths that it keeps cannot do without. */
const byBerths = (keep: (position: Position, length: number) => readonly Hull[]) => (position: Position) =>
  firstOf(position.lengths, (length) => {
    const berths = keep(position, length);
    return { squares: berths.length ? position.forcedBy(berths, length) : [], grounds: berths, length };
  });

export const STEPS = {
  /** A line has just as many open squares as it lacks. */
  'just-enough': {
    tier: 1,
    finds: 'ship',
    look({ lines }) {
      const line = lines.find(({ open, missing }) => missing > 0 && open.length === missing);
      return line ? { squares: line.open, grounds: [line], lines: [line] } : null;
    },
  },
  /** A ship that is hit and has not sunk can go on only one way. */
  'one-way': {
    tier: 1,
    finds: 'ship',
    look: (position) =>
      firstOf(position.known.seesSinkings ? position.hits : [], (hit) => {
        const { sides, corners } = position.geometry;
        const run = position.runThrough(hit);
        const ways: number[] = [];
        for (const square of run)
          for (const near of position.openAmong(at(sides, square)))
            if (!at(corners, near).some((corner) => run.includes(corner))) ways.push(near);
        return { squares: ways.length === 1 ? ways : [], grounds: [{ squares: run }] };
      }),
  },
  /** Lines have all their ship squares. */
  'line-met': {
    tier: 1,
    finds: 'water',
    look(position) {
      const lines = position.lines.filter(({ open, missing }) => open.length > 0 && missing === 0);
      const squares: number[] = [];
      for (const { open } of lines) for (const square of open) if (!squares.includes(square)) squares.push(square);
      return lines.length ? { squares, grounds: lines, lines } : null;
    },
  },
  /** Ships never touch, so the corners of a hit are water. */
  corners: {
    tier: 1,
    finds: 'water',
    look(position) {
      const cornersOf = (hit: number) => position.openAmong(at(position.geometry.corners, hit));
      const hits = position.hits.filter((hit) => cornersOf(hit).length);
      return hits.length ? { squares: [...new Set(hits.flatMap(cornersOf))], grounds: [{ squares: hits }] } : null;
    },
  },
  /** The ships of one length have no more berths than they need. */
  'one-berth': {
    tier: 2,
    finds: 'ship',
    look: byBerths((position, length) => {
      const berths = position.berthsOf(length);
      return berths.length === position.shipsOf(length) ? berths : [];
    }),
  },
  /** They have more, but cannot do without these squares. */
  overlap: { tier: 2, finds: 'ship', look: byBerths((position, length) => position.berthsOf(length)) },
  /** No ship afloat has a berth on these squares. */
  'no-room': {
    tier: 2,
    finds: 'water',
    look(position) {
      const covers = position.lengths.map((length) => position.coverOf(position.berthsOf(length)));
      const squares = position.open.filter((square) => covers.every((cover) => !cover[square]));
      return squares.length ? { squares, grounds: [] } : null;
    },
  },
  /** A line has one square to spare, and a ship here would take two of them by its corners. */
  crowding: {
    tier: 3,
    finds: 'water',
    look(position) {
      const { lines, geometry } = position;
      const tight = lines.filter(({ open, missing }) => missing > 0 && open.length === missing + 1);
      return firstOf(tight, (line) => {
        const corners: number[] = [];
        for (const square of line.open) corners.push(...at(geometry.corners, square));
        const touchesTwo = (square: number, place: number) => corners.indexOf(square) < place;
        return { squares: position.openAmong(corners.filter(touchesTwo)), grounds: [line], lines: [line] };
      });
    },
  },
  /** As `overlap`, without the berths whose ring of water would leave some line too little room. */
  squeeze: {
    tier: 3,
    finds: 'ship',
    look: byBerths((position, length) =>
      length > 1 ? position.berthsOf(length).filter(({ ring }) => !position.isStarvedBy(ring)) : [],
    ),
  },
} satisfies Record<string, StepRow>;

export type StepName = keyof typeof STEPS;
export const STEP_NAMES = Object.keys(STEPS) as StepName[];

export interface Step extends Finding {
  readonly name: StepName;
}

/** `null` where no step up to that tier tells anything. */
export function nextStep(known: Knowledge, topTier = Infinity): Step | null {
  const position = new Position(known);
  for (const name of STEP_NAMES) {
    const finding = STEPS[name].tier <= topTier && STEPS[name].look(position);
    if (finding) return { name, ...finding };
  }
  return null;
}
