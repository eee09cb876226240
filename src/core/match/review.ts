// Rates shots for the coach, by their chance of a hit from only what their captain knew then.
// Takes a sea and shots, or a whole record; gives ratings, and a summary that tells luck from skill.

import { shipChances } from '../ai/chances';
import { strangersHabits } from '../ai/habits';
import { bestAims, prospectsOf, weighAim, type WeighedAim } from '../ai/weapon-aim';
import { at, clamp, range, sum } from '../lists';
import { createRandom } from '../random';
import { applyCommand } from '../referee/referee';
import { createState } from '../referee/state';
import { seaView } from '../referee/views';
import { unwrap } from '../result';
import { hasHit, isReport, otherSeat, shotsOf, type Seat } from '../rules/commands';
import { coordAt, indexOf, sameCoord, type Coord, type Size } from '../rules/coordinates';
import { quarryOf } from '../rules/fittings';
import type { WeaponAim } from '../rules/moves';
import { isDuel, rulesAt, type GameRecord } from '../rules/record';
import type { SeaView } from '../rules/view';
import { rowOf, type Weapon } from '../rules/weapons';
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
  /** A weapon counts as the turn's best shot would, times its share of its own best aim's worth. */
  readonly weapon?: WeaponRating;
  /** How many entries of the record come before it. */
  readonly position: number;
  /** Which of its captain's missiles it was, from 1. Scans and a clock's shots count too. */
  readonly missile: number;
  readonly target: Seat;
  readonly wasHit: boolean;
  /** The squares hit, less those that could be expected. */
  readonly luck: number;
}

export interface Review {
  readonly shots: readonly RatedShot[];
  /** The chances taken, as a share of the best on offer. */
  readonly skill: number;
  /** Hits beyond those that the chances taken deserved. */
  readonly luck: number;
  /** The costliest first. A shot that was aimed from memory is never among them. */
  readonly costliest: readonly RatedShot[];
  /** On average, to sink the same fleet with no memory of its captain. `null` unless sinking that one fleet was all there was to it. */
  readonly admiralShots: number | null;
}

export interface WeaponRating {
  readonly weapon: Weapon;
  readonly aim: WeighedAim;
  readonly best: WeighedAim;
  readonly grade: Grade;
}

/** A game's two most telling shots. */
export interface Highlights {
  /** Of the hits with the best grade, the one at the longest odds. */
  readonly best: RatedShot | null;
  /** The miss that gave up most chance. */
  readonly worst: RatedShot | null;
}

const gradeOf = (taken: number, best: number): Grade =>
  (GRADES.find(([, share]) => taken >= best * share) ?? GRADES[3])[0];

/** Sets a weapon's aim against the best aim of the same weapon. */
export function rateWeapon(
  weapon: Weapon,
  laid: Pick<WeaponAim, 'cell' | 'heading'>,
  chances: Float64Array,
  known: SeaView,
  sea: Size,
): WeaponRating {
  const [row, prospects] = [rowOf(weapon), prospectsOf(chances, known, sea)];
  const aim = weighAim(row, laid, prospects);
  const [top = aim] = bestAims(row, prospects)
    .slice(0, 1)
    .map((other) => weighAim(row, other, prospects));
  const best = top.worth > aim.worth ? top : aim;
  return { weapon, aim, best, grade: gradeOf(aim.worth, best.worth) };
}

function asShot(weapon: WeaponRating, chances: Float64Array): Rating & { readonly weapon: WeaponRating } {
  const { aim, best, grade } = weapon;
  const bestChance = chances.reduce((top, chance) => Math.max(top, chance), 0);
  return {
    cell: aim.cell,
    chance: bestChance * (best.worth ? aim.worth / best.worth : 1),
    best: best.cell,
    bestChance,
    grade,
    weapon,
  };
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
      return { cell, chance, best, bestChance, grade: gradeOf(chance, bestChance) };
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
    if (entry.seat !== seat || (entry.kind !== 'fire' && entry.kind !== 'weapon')) {
      unwrap(applyCommand(state, entry));
      return [];
    }
    const [{ missiles, forces }, { board }] = [at(state.seats, seat), at(state.seats, entry.target)];
    const [known, { sea }] = [seaView(board, false), board.rules];
    const chances = shipChances(known, board.rules, quarryOf(state.objective, entry.target));
    const weapon = entry.kind === 'weapon' && at(forces.fleet, entry.from).weapon;
    const aimed = weapon ? asShot(rateWeapon(weapon, entry, chances, known, sea), chances) : undefined;
    const plain = rateShots(chances, entry.cells, sea);
    // The referee drops the shots of a salvo that earlier ones made void.
    const fired = unwrap(applyCommand(state, entry)).filter(isReport);
    return fired.flatMap((report, index): RatedShot[] => {
      const isWeapon = report.kind === 'weapon';
      const rating = isWeapon ? aimed : plain.find(({ cell }) => sameCoord(cell, report.cell));
      if (!rating) return [];
      const hits = shotsOf(report).filter(({ outcome }) => outcome !== 'miss').length;
      const luck = hits - (isWeapon && aimed ? aimed.weapon.aim.hits : rating.chance);
      return [
        { ...rating, position, target: report.target, missile: missiles + index + 1, wasHit: hasHit(report), luck },
      ];
    });
  });
}

const aimedAfresh = (record: GameRecord, shots: readonly RatedShot[]) =>
  shots.filter(({ position }) => !memoryBehind(record, at(record.entries, position)));

/** Of plain shots. Much quicker than a whole review, since the Admiral does not play. */
export function findHighlights(record: GameRecord, seat: Seat): Highlights {
  const shots = aimedAfresh(record, ratedShotsOf(record, seat)).filter(({ weapon }) => !weapon);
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
    luck: sum(shots.map((shot) => shot.luck)),
    costliest: costliestOf(aimedAfresh(record, shots)),
    admiralShots: isDuel(record.header) && !record.header.objective ? admiralShotsAt(record, otherSeat(seat)) : null,
  };
}
