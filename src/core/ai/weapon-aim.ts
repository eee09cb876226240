// What a weapon's aim is worth, counted in the plain shots that it saves, and where it is worth most.
// The levels lay their weapons by it, and the coach rates a player's.
import { at } from '../lists';
import { openSquares } from '../rules/aiming';
import { coordAt, indexOf, type Size } from '../rules/coordinates';
import { turned, type Heading, type WeaponAim } from '../rules/moves';
import type { SeaView } from '../rules/view';
import type { WeaponRow } from '../rules/weapons';
import { totalOf } from './berths';

/** The share of the open water that a good hunter fires on before the last ship is found. */
const WATER_FIRED_ON = 0.36;
/** And the most for any one square of it. */
const LIKELIEST_WATER = 0.7;

/** A sea, with the worth of each square. */
export interface Prospects {
  readonly marks: SeaView['marks'];
  readonly sea: Size;
  /** The chance of a ship. */
  readonly chances: Float64Array;
  /** The misses that are saved by learning whether it holds one. */
  readonly savings: Float64Array;
}

export interface WeighedAim extends Pick<WeaponAim, 'cell' | 'heading'> {
  readonly worth: number;
  /** How many it can expect. */
  readonly hits: number;
}

export function prospectsOf(estimates: Float64Array, { marks, lights }: SeaView, sea: Size): Prospects {
  const chances = estimates.map((chance, square) => (marks[square] === 'unknown' ? Math.min(1, chance) : 0));
  const lit = lights.map(({ cell, found }) => ({ square: indexOf(cell, sea), found }));
  for (const { square, found } of lit) if (found && marks[square] === 'unknown') chances[square] = 1;
  const possible = chances.filter(Boolean);
  const mean = totalOf(possible) / possible.length;
  const savings = chances.map(
    (chance) => chance && (1 - chance) * Math.min(LIKELIEST_WATER, (WATER_FIRED_ON * chance) / mean),
  );
  for (const { square } of lit) savings[square] = 0;
  return { marks, sea, chances, savings };
}

export function weighAim(row: WeaponRow, aim: Pick<WeaponAim, 'cell' | 'heading'>, prospects: Prospects): WeighedAim {
  const { marks, sea, chances, savings } = prospects;
  let [worth, hits, reach] = [0, 0, 1];
  for (const square of openSquares(row, aim, marks, sea).map((cell) => indexOf(cell, sea))) {
    if (row.effect !== 'light') hits += reach * at(chances, square);
    worth += reach * at(savings, square);
    if (row.effect === 'run') reach *= 1 - at(chances, square);
  }
  return { cell: aim.cell, heading: aim.heading, worth: worth + hits, hits };
}

/** What the best plain shot is worth, by the same count. */
export const bestShotWorth = ({ chances, savings }: Prospects): number =>
  chances.reduce((best, chance, square) => Math.max(best, chance + at(savings, square)), 0);

/** About how many plain shots it would take to sink what is left. */
export const shotsLeft = ({ chances, savings }: Prospects): number => totalOf(chances) + totalOf(savings);

/** By the square aimed at, a pattern's worth. The same as `weighAim`, but quick enough for every square of a large sea. */
function worthEverywhere(row: WeaponRow, heading: Heading, { sea, chances, savings }: Prospects): Float64Array {
  const { width, height } = sea;
  const values = row.effect === 'light' ? savings : savings.map((saving, square) => saving + at(chances, square));
  const totals = new Float64Array(values.length);
  for (const step of row.pattern === 'line' ? [] : row.pattern) {
    const { x: across, y: down } = turned(step, heading);
    for (let y = Math.max(0, -down); y < Math.min(height, height - down); y++)
      for (let x = Math.max(0, -across); x < Math.min(width, width - across); x++)
        totals[y * width + x] = (totals[y * width + x] ?? 0) + (values[(y + down) * width + x + across] ?? 0);
  }
  return totals;
}

/** The square at which each line starts. */
function lineStarts(heading: Heading, { width, height }: Size) {
  const isAcross = heading === 'right' || heading === 'left';
  const edge = heading === 'left' ? width - 1 : heading === 'up' ? height - 1 : 0;
  return Array.from({ length: isAcross ? height : width }, (_, line) =>
    isAcross ? { x: edge, y: line } : { x: line, y: edge },
  );
}

/** Scores this close are a tie: they differ only by the order of a sum. */
const TIE = 1e-9;

/** The aims that are worth most, all alike. None if the weapon can do nothing of worth. */
export function bestAims(row: WeaponRow, prospects: Prospects): Pick<WeaponAim, 'cell' | 'heading'>[] {
  let [top, leaders] = [2 * TIE, [] as Pick<WeaponAim, 'cell' | 'heading'>[]];
  const offer = (worth: number, aim: () => Pick<WeaponAim, 'cell' | 'heading'>) => {
    if (worth > top + TIE) [top, leaders] = [worth, []];
    if (worth > top - TIE) leaders.push(aim());
  };
  for (const heading of row.headings) {
    if (row.pattern === 'line')
      for (const cell of lineStarts(heading, prospects.sea))
        offer(weighAim(row, { cell, heading }, prospects).worth, () => ({ cell, heading }));
    else
      worthEverywhere(row, heading, prospects).forEach(
        (worth, square) => worth > top - TIE && offer(worth, () => ({ cell: coordAt(square, prospects.sea), heading })),
      );
  }
  return leaders;
}
