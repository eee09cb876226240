// Review: the coach's arithmetic. A shot is judged by its chance of a hit, from only what its captain knew then.
// Takes a sea and shots, or a whole record; gives ratings, and a summary that tells luck from skill.

import { shipChances } from '../ai/chances';
import { at, clamp, range, sum } from '../lists';
import { createRandom } from '../random';
import { applyCommand } from '../referee/referee';
import { createState } from '../referee/state';
import { seaView } from '../referee/views';
import { unwrap } from '../result';
import type { Seat } from '../rules/commands';
import { coordAt, indexOf, sameCoord, type Coord, type Size } from '../rules/coordinates';
import type { GameRecord } from '../rules/record';
import { sinkFleet } from './arena';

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
  readonly wasHit: boolean;
}

export interface Review {
  readonly shots: readonly RatedShot[];
  /** The chances taken, as a share of the best on offer. */
  readonly skill: number;
  /** Hits beyond those that the chances taken deserved. */
  readonly luck: number;
  /** The costliest first. */
  readonly costliest: readonly RatedShot[];
  /** On average, to sink the same fleet. */
  readonly admiralShots: number;
}

/** A salvo's likeliest shot is set against the best square, its second against the second best, and so on. */
export function rateShots(chances: Float64Array, cells: readonly Coord[], sea: Size): Rating[] {
  const chanceOf = (cell: Coord) => at(chances, indexOf(cell, sea));
  const bests = range(chances.length).sort((a, b) => at(chances, b) - at(chances, a));
  return cells
    .toSorted((a, b) => chanceOf(b) - chanceOf(a))
    .map((cell, rank) => {
      const best = coordAt(at(bests, rank), sea);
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

function admiralShotsAt({ header: { rules, id }, entries }: GameRecord, target: Seat): number {
  const placed = entries.find((entry) => entry.kind === 'place' && entry.seat === target);
  if (placed?.kind !== 'place') return 0;
  const runs = clamp(
    Math.round((ADMIRAL_RUNS * 100 ** 2) / (rules.sea.width * rules.sea.height) ** 2),
    1,
    ADMIRAL_RUNS,
  );
  const random = createRandom(id, 'review');
  return sum(range(runs).map(() => sinkFleet('admiral', rules, placed.layout, random).missiles.length)) / runs;
}

/** One captain's shooting in a duel. Scans, and shots that a clock fired, are not rated. */
export function reviewGame(record: GameRecord, seat: Seat): Review {
  const { rules } = record.header;
  const state = createState(record.header);
  const shots = record.entries.flatMap((entry, position) => {
    const isRated = entry.kind === 'fire' && entry.seat === seat;
    const chances = isRated && shipChances(seaView(at(state.seats, entry.target).board, false), rules);
    const fired = unwrap(applyCommand(state, entry)).filter((event) => event.kind === 'shot');
    const wasHit = (cell: Coord) => fired.some((shot) => shot.cell === cell && shot.outcome !== 'miss');
    const ratings = chances
      ? rateShots(
          chances,
          fired.map((shot) => shot.cell),
          rules.sea,
        )
      : [];
    return ratings.map((rating) => ({ ...rating, position, wasHit: wasHit(rating.cell) }));
  });
  const [taken, offered] = [sum(shots.map((shot) => shot.chance)), sum(shots.map((shot) => shot.bestChance))];
  return {
    shots,
    skill: offered ? taken / offered : 1,
    luck: shots.filter((shot) => shot.wasHit).length - taken,
    costliest: costliestOf(shots),
    admiralShots: admiralShotsAt(record, 1 - seat),
  };
}
