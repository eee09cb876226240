// Makes a date's sea: deals a fleet with the date as the seed, and varies it until it is as hard as its weekday.
// Every draw and every step here decides what all players get. A fixture pins a year of seas, and must never change.
import { at, range, sum } from '../lists';
import { below, createRandom, pick, type Random } from '../random';
import { coordAt } from '../rules/coordinates';
import type { Layout } from '../rules/layout';
import { countsOf } from '../rules/sonar';
import type { Counts } from '../rules/view';
import { weekdayOf } from './dates';
import { geometryOf } from './hulls';
import { Solver, type Puzzle } from './solver';

interface Grade {
  readonly side: number;
  readonly fleet: readonly number[];
  /** The highest tier of step that it needs. */
  readonly tier: number;
  /** The least and the most. A hurdle of the second tier counts 1, and one of the third counts 2. */
  readonly effort: readonly [least: number, most: number];
}

/** From Monday. */
export const WEEK: readonly Grade[] = [
  { side: 6, fleet: [3, 2, 2, 1, 1], tier: 1, effort: [0, 0] },
  { side: 6, fleet: [3, 2, 2, 1, 1, 1], tier: 2, effort: [1, 1] },
  { side: 7, fleet: [4, 3, 2, 2, 1, 1, 1], tier: 2, effort: [2, 2] },
  { side: 8, fleet: [4, 3, 3, 2, 2, 1, 1, 1], tier: 3, effort: [2, 2] },
  { side: 8, fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1], tier: 3, effort: [3, 3] },
  { side: 9, fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1], tier: 3, effort: [4, 4] },
  { side: 10, fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], tier: 3, effort: [5, Infinity] },
];

/** How many squares are already fired on. */
const OPENING = { least: 2, most: 6 };
/** A draft is given up after this many changes that brought it no nearer. */
const PATIENCE = 700;

export interface DailySea {
  readonly date: string;
  readonly side: number;
  /** Lengths, longest first. */
  readonly fleet: readonly number[];
  readonly layout: Layout;
  readonly counts: Counts;
  /** Squares by their index: the misses, then the hits. */
  readonly opening: readonly number[];
}

type Ships = Puzzle['ships'];

interface Draft {
  readonly ships: Ships;
  readonly opening: readonly number[];
}

function puzzleWith(ships: Ships, side: number): Puzzle {
  const sea = { width: side, height: side };
  return {
    ships,
    counts: countsOf(
      ships.flatMap(({ squares }) => squares.map((square) => coordAt(square, sea))),
      sea,
    ),
  };
}

/** The berths that other ships leave free. */
function freeHulls(others: Ships, length: number, side: number): Ships {
  const taken = new Uint8Array(side * side);
  for (const { squares, ring } of others) for (const square of [...squares, ...ring]) taken[square] = 1;
  return at(geometryOf(side).hulls, length).filter(({ squares }) => !squares.some((square) => taken[square]));
}

/** A fleet at random, with a square shown wherever the solver is stuck. It may well be too easy. */
function firstDraft({ side, fleet, tier }: Grade, random: Random): Draft | null {
  const ships: Ships[number][] = [];
  for (const length of fleet) {
    const free = freeHulls(ships, length, side);
    if (!free.length) return null;
    ships.push(pick(free, random));
  }
  const solver = new Solver(puzzleWith(ships, side), [], false);
  const opening: number[] = [];
  while (opening.length < OPENING.least || !solver.solve(tier)) {
    if (opening.length === OPENING.most) return null;
    const square = pick(solver.openShipSquares, random);
    solver.fire(square);
    opening.push(square);
  }
  return { ships, opening };
}

/** Moves one ship, or adds, moves or drops one square of the opening. */
function varied({ ships, opening }: Draft, side: number, random: Random): Draft {
  if (random() < 0.9) {
    const ship = below(ships.length, random);
    const free = freeHulls(ships.toSpliced(ship, 1), at(ships, ship).squares.length, side);
    return { ships: ships.with(ship, pick(free, random)), opening };
  }
  const dropped = random() < 0.7 || opening.length === OPENING.most ? below(opening.length, random) : -1;
  const kept = opening.filter((_, place) => place !== dropped);
  if (dropped >= 0 && kept.length >= OPENING.least && random() < 0.4) return { ships, opening: kept };
  const others = range(side * side).filter((square) => !kept.includes(square));
  return { ships, opening: [...kept, pick(others, random)] };
}

/**
 * How far a draft is from its grade, if that is no more than `limit`. The steps must also solve it on paper, where no
 * sinking is seen: that proves that one fleet alone fits what is shown.
 */
function shortfall(
  { ships, opening }: Draft,
  { side, tier, effort: [least, most] }: Grade,
  limit: number,
): number | null {
  const puzzle = puzzleWith(ships, side);
  const solver = new Solver(puzzle, opening, true);
  const isPlain = (square: number) => isInEmptyLine(square, puzzle.counts);
  if (!solver.marks.includes('hit') || opening.some(isPlain) || !solver.solve(tier)) return null;
  const { hurdles } = solver;
  const effort = sum(hurdles) - hurdles.length;
  const gap = Math.max(least - effort, effort - most, 0) + tier - Math.max(1, ...hurdles);
  return gap <= limit && new Solver(puzzle, opening, false).solve() ? gap : null;
}

const isInEmptyLine = (square: number, { rows, columns }: Counts) =>
  !rows[Math.floor(square / columns.length)] || !columns[square % columns.length];

/** Varies a draft, and keeps each change that leaves it no further from its grade. */
function climb(first: Draft, grade: Grade, random: Random): Draft | null {
  let [draft, gap] = [first, shortfall(first, grade, Infinity) ?? Infinity];
  for (let tries = 0; gap > 0 && tries < PATIENCE; tries++) {
    const next = varied(draft, grade.side, random);
    const nextGap = shortfall(next, grade, gap);
    if (nextGap === null) continue;
    if (nextGap < gap) tries = 0;
    [draft, gap] = [next, nextGap];
  }
  return gap === 0 ? draft : null;
}

export function makeDailySea(date: string): DailySea {
  const grade = at(WEEK, weekdayOf(date));
  const { side, fleet } = grade;
  const random = createRandom(date, 'daily');
  for (;;) {
    const first = firstDraft(grade, random);
    const draft = first && climb(first, grade, random);
    if (!draft) continue;
    const { ships, opening } = draft;
    const isHit = (square: number) => Number(ships.some(({ squares }) => squares.includes(square)));
    const layout = ships.map(({ squares }) => ({
      ...coordAt(at(squares, 0), { width: side, height: side }),
      vertical: squares[1] === at(squares, 0) + side,
    }));
    const { counts } = puzzleWith(ships, side);
    return { date, side, fleet, layout, counts, opening: opening.toSorted((a, b) => isHit(a) - isHit(b) || a - b) };
  }
}

/** A sea as the solver takes it. */
export function puzzleOf({ side, fleet, layout, counts }: DailySea): Puzzle {
  const ships = layout.flatMap(({ x, y, vertical }, ship) => {
    const [first, length] = [y * side + x, at(fleet, ship)];
    const last = first + (length - 1) * (vertical ? side : 1);
    return at(geometryOf(side).hulls, length).filter(({ squares }) => squares[0] === first && squares.at(-1) === last);
  });
  return { counts, ships };
}
