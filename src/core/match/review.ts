// Rates shots for the coach, by their chance of a hit from only what their captain knew then.
// Takes a sea and shots, or a whole record; gives ratings, and a summary that tells luck from skill.

import { shipChances } from '../ai/chances';
import { strangersHabits } from '../ai/habits';
import { at, clamp, range, sum } from '../lists';
import { createRandom } from '../random';
import { applyCommand } from '../referee/referee';
import { createState } from '../referee/state';
import { seaView } from '../referee/views';
import { unwrap } from '../result';
import { otherSeat, type Seat } from '../rules/commands';
import { coordAt, indexOf, sameCoord, type Coord, type Size } from '../rules/coordinates';
import { aimsOf } from '../rules/moves';
import { isDuel, rulesAt, type GameRecord } from '../rules/record';
import { sinkFleet } from './arena';
import { memoryBehind } from './memory';

/** A larger game would take minutes to review. */
export const MOST_REVIEWED_SQUARES = 900;
const COSTLIEST = 3;
/** The Admiral plays the same fleet this often on a Classic sea, and less often on a larger one. */
const ADMIRAL_RUNS = 20;
/** The least share of the best chance that earns each grade. */
const GRADES = [
  ['best', 0.95],
  ['good', 0.75],
  ['fair', 0.45],
  ['poor', 0],
] as const;

export type Grade = (typeof GRADES)[number][0];

export interface Rating {
  readonly cell: Coord;
  readonly chance: number;
  readonly best: Coord;
  readonly bestChance: number;
  readonly grade: Grade;
}

export interface RatedShot extends Rating {
  /** How many entries of the record come before it. */
  readonly position: number;
  /** Which of its captain's missiles it was, from 1. Scans and a clock's shots count too. */
  readonly missile: number;
  readonly target: Seat;
  readonly wasHit: boolean;
}

export interface Review {
  readonly shots: readonly RatedShot[];
  /** The chances taken, as a share of the best on offer. */
  readonly skill: number;
  /** Hits beyond those that the chances taken deserved. */
  readonly luck: number;
  /** The costliest first. A shot that was aimed from memory is never among them. */
  readonly costliest: readonly RatedShot[];
  /** On average, to sink the same fleet with no memory of its captain. `null` unless it was the only one to sink. */
  readonly admiralShots: number | null;
}

/** A game's two most telling shots. */
export interface Highlights {
  /** Of the hits with the best grade, the one at the longest odds. */
  readonly best: RatedShot | null;
  /** The miss that gave up most chance. */
  readonly worst: RatedShot | null;
}

/**
 * Likeliest first. A salvo is set against as many of the best squares: a shot at one of them is its own best, and the
 * other shots are paired, rank for rank, with those that the salvo left out.
 */
export function rateShots(chances: Float64Array, cells: readonly Coord[], sea: Size): Rating[] {
  const chanceOf = (cell: Coord) => at(chances, indexOf(cell, sea));
  const fired = new Set(cells.map((cell) => indexOf(cell, sea)));
  const bests = range(chances.length)
    .sort((a, b) => at(chances, b) - at(chances, a) || Number(fired.has(b)) - Number(fired.has(a)))
    .slice(0, cells.length);
  const leftOut = bests.filter((square) => !fired.has(square));
  const among = cells.length - leftOut.length;
  const isBest = (cell: Coord) => Number(bests.includes(indexOf(cell, sea)));
  return cells
    .toSorted((a, b) => chanceOf(b) - chanceOf(a) || isBest(b) - isBest(a))
    .map((cell, rank) => {
      const best = rank < among ? cell : coordAt(at(leftOut, rank - among), sea);
      const [chance, bestChance] = [chanceOf(cell), chanceOf(best)];
      const [grade] = GRADES.find(([, share]) => chance >= bestChance * share) ?? GRADES[3];
      return { cell, chance, best, bestChance, grade };
    });
}

/** Passing the same square over again and again is one mistake. */
function costliestOf(shots: readonly RatedShot[]): RatedShot[] {
  const cost = (shot: Rating) => shot.bestChance - shot.chance;
  const mistakes = shots.filter((shot) => shot.grade !== 'best').sort((a, b) => cost(b) - cost(a));
  const firsts = mistakes.filter((shot) => mistakes.find((other) => sameCoord(other.best, shot.best)) === shot);
  return [...new Set([...firsts, ...mistakes])].slice(0, COSTLIEST);
}

function admiralShotsAt({ header, entries }: GameRecord, target: Seat): number {
  const rules = rulesAt(header, target);
  const placed = entries.find((entry) => entry.kind === 'place' && entry.seat === target);
  if (placed?.kind !== 'place') return 0;
  const runs = clamp(
    Math.round((ADMIRAL_RUNS * 100 ** 2) / (rules.sea.width * rules.sea.height) ** 2),
    1,
    ADMIRAL_RUNS,
  );
  const random = createRandom(header.id, 'review');
  const habits = at(header.seats, target).level ? undefined : strangersHabits(rules);
  const hunts = range(runs).map(() => sinkFleet('admiral', rules, placed.layout, random, undefined, habits));
  return sum(hunts.map(({ missiles }) => missiles.length)) / runs;
}

/** Scans, and shots that a clock fired, are not rated. */
function ratedShotsOf(record: GameRecord, seat: Seat): RatedShot[] {
  const state = createState(record.header);
  return record.entries.flatMap((entry, position) => {
    const board = entry.kind === 'fire' && entry.seat === seat && at(state.seats, entry.target).board;
    const ratings = board
      ? rateShots(shipChances(seaView(board, false), board.rules), aimsOf(entry), board.rules.sea)
      : [];
    const { missiles } = at(state.seats, seat);
    // The referee drops the shots of a salvo that earlier ones made void.
    const fired = unwrap(applyCommand(state, entry)).filter((event) => event.kind === 'shot');
    return fired.flatMap(({ cell, outcome, target }, index): RatedShot[] => {
      const rating = ratings.find((candidate) => sameCoord(candidate.cell, cell));
      return rating ? [{ ...rating, position, target, missile: missiles + index + 1, wasHit: outcome !== 'miss' }] : [];
    });
  });
}

const aimedAfresh = (record: GameRecord, shots: readonly RatedShot[]) =>
  shots.filter(({ position }) => !memoryBehind(record, at(record.entries, position)));

/** Much quicker than a whole review, since the Admiral does not play. */
export function findHighlights(record: GameRecord, seat: Seat): Highlights {
  const shots = aimedAfresh(record, ratedShotsOf(record, seat));
  const rank = (shot: Rating) => GRADES.findIndex(([grade]) => grade === shot.grade);
  const hits = shots.filter((shot) => shot.wasHit);
  const worst = costliestOf(shots.filter((shot) => !shot.wasHit))[0] ?? null;
  return { best: hits.sort((a, b) => rank(a) - rank(b) || a.chance - b.chance)[0] ?? null, worst };
}

/** One captain's shooting. */
export function reviewGame(record: GameRecord, seat: Seat): Review {
  const shots = ratedShotsOf(record, seat);
  const [taken, offered] = [sum(shots.map((shot) => shot.chance)), sum(shots.map((shot) => shot.bestChance))];
  return {
    shots,
    skill: offered ? taken / offered : 1,
    luck: shots.filter((shot) => shot.wasHit).length - taken,
    costliest: costliestOf(aimedAfresh(record, shots)),
    admiralShots: isDuel(record.header) ? admiralShotsAt(record, otherSeat(seat)) : null,
  };
}
