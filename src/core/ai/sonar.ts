// Brings the chance of a ship on each square in line with the sonar's counts: roughly by scaling, or exactly by
// counting the fleets that fit.
import { at, sum } from '../lists';
import { scanArea } from '../rules/aiming';
import { coordAt, indexOf, surroundings } from '../rules/coordinates';
import { cellsOf } from '../rules/layout';
import type { RuleSet } from '../rules/rule-set';
import { settledSquares, sonarLines } from '../rules/sonar';
import type { Counts, SeaView } from '../rules/view';
import { add, hullAt } from './berths';
import { readEvidence } from './evidence';
import { berthsOf } from './explanations';

const SCALING_ROUNDS = 12;
/** No chance goes into the scaling as a certainty, so that the counts can still overrule it. */
const DOUBT = 0.001;
/** In berths tried. */
const MOST_WORK = 250_000;
const MOST_COUNTED_SQUARES = 400;

/** 1 or 0 for the squares that a single line settles. */
export function withSettled(chances: Float64Array, { counts, marks }: SeaView): Float64Array {
  const { water, ships } = settledSquares(counts, marks);
  return chances.map((chance, square) => (water.has(square) ? 0 : ships.has(square) ? 1 : chance));
}

/** Scales the odds in each line in turn, until its chances add up to the ship squares that it still hides. */
export function scaledToCounts(chances: Float64Array, sea: SeaView): Float64Array {
  if (!sea.counts) return chances;
  const lines = sonarLines(sea.counts, sea.marks).filter(({ missing, open }) => missing > 0 && missing < open.length);
  const scaled = withSettled(
    chances.map((chance) => Math.min(chance, 1 - DOUBT)),
    sea,
  );
  for (let round = 0; round < SCALING_ROUNDS; round++)
    for (const { missing, open } of lines) {
      const factor = missing / (sum(open.map((square) => at(scaled, square))) || missing);
      for (const square of open) {
        const chance = at(scaled, square);
        scaled[square] = (chance * factor) / (1 - chance + chance * factor);
      }
    }
  return scaled;
}

interface Candidate {
  readonly squares: readonly number[];
  /** Those that no other ship may then lie on. */
  readonly taken: readonly number[];
  /** For each open square, its row and its column among the sonar's lines. */
  readonly lines: readonly number[];
  readonly echoes: boolean;
}

/** For each ship afloat, longest first, the berths that it may have. Ships that are alike share one list. */
function candidatesOf(
  view: SeaView,
  { sea, shipsMayTouch }: RuleSet,
  suspects: ReturnType<typeof readEvidence>['suspects'],
) {
  return suspects
    .toSorted((a, b) => b.type.length - a.type.length)
    .flatMap((suspect) => {
      const { length, stealth } = suspect.type;
      const berths = [...berthsOf(suspect, sea).entries()].flatMap(([berth, isOpen]): Candidate[] => {
        if (!isOpen) return [];
        const { left, top, bottom } = hullAt(berth, length, sea);
        const cells = cellsOf({ x: left, y: top, vertical: bottom > top }, length);
        const squares = cells.map((cell) => indexOf(cell, sea));
        const open = squares.filter((square) => view.marks[square] === 'unknown').map((square) => coordAt(square, sea));
        const ring = shipsMayTouch ? [] : cells.flatMap((cell) => surroundings(cell, sea));
        const taken = [...new Set([...squares, ...ring.map((cell) => indexOf(cell, sea))])];
        const isPossible = open.length > 0 && suspect.namedHits.every((hit) => squares.includes(indexOf(hit, sea)));
        return isPossible
          ? [{ squares, taken, lines: open.flatMap(({ x, y }) => [y, sea.height + x]), echoes: !stealth }]
          : [];
      });
      return Array<Candidate[]>(suspect.count).fill(berths);
    });
}

/** The areas in which a scan or a flare has found a ship that no wreck accounts for. */
function echoAreas({ scans, lights, ships }: SeaView, { sea, fleet }: RuleSet): number[][] {
  const wrecks = ships.flatMap(({ berth, sunk }, ship) =>
    berth && sunk && !at(fleet, ship).stealth
      ? cellsOf(berth, at(fleet, ship).length).map((cell) => indexOf(cell, sea))
      : [],
  );
  return [
    ...scans.flatMap(({ cell, found }) => (found ? [scanArea(cell, sea)] : [])),
    ...lights.flatMap(({ cell, found }) => (found ? [[cell]] : [])),
  ]
    .map((area) => area.map((cell) => indexOf(cell, sea)))
    .filter((area) => !area.some((square) => wrecks.includes(square)));
}

function count(view: SeaView, counts: Counts, rules: RuleSet): Float64Array | null {
  const ships = candidatesOf(view, rules, readEvidence(view, rules).suspects);
  const areas = echoAreas(view, rules);
  const missing = Float64Array.from(sonarLines(counts, view.marks), (line) => line.missing);
  const [taken, tally] = [new Float64Array(view.marks.length), new Float64Array(view.marks.length)];
  const placed: Candidate[] = [];
  let work = 0;

  const isHeard = (area: readonly number[]) =>
    placed.some(({ echoes, squares }) => echoes && squares.some((square) => area.includes(square)));

  /** No line may get more than it lacks. So a whole fleet meets every count, and covers every hit. */
  function fleetsFrom(first: number): number {
    const berths = ships[placed.length];
    if (!berths) return Number(areas.every(isHeard));
    const hasTwin = ships[placed.length + 1] === berths;
    let fleets = 0;
    for (let next = first; next < berths.length && ++work <= MOST_WORK; next++) {
      const berth = at(berths, next);
      if (berth.lines.some((line) => !missing[line]) || berth.squares.some((square) => taken[square])) continue;
      for (const line of berth.lines) add(missing, line, -1);
      if (berth.lines.every((line) => at(missing, line) >= 0)) {
        for (const square of berth.taken) add(taken, square, 1);
        placed.push(berth);
        const found = fleetsFrom(hasTwin ? next + 1 : 0);
        placed.pop();
        for (const square of berth.taken) add(taken, square, -1);
        for (const square of berth.squares) add(tally, square, found);
        fleets += found;
      }
      for (const line of berth.lines) add(missing, line, 1);
    }
    return fleets;
  }

  const fleets = fleetsFrom(0);
  return fleets && work <= MOST_WORK ? tally.map((found) => found / fleets) : null;
}

/** By square, the share of the fleets that fit which lie on it. `null` with no sonar, or too many fleets to count. */
export const countedChances = (view: SeaView, rules: RuleSet): Float64Array | null =>
  view.counts && view.marks.length <= MOST_COUNTED_SQUARES ? count(view, view.counts, rules) : null;
