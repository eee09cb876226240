// Layout: where each ship of a fleet lies, and what is wrong with it, if anything.
// Takes placing rules and berths in fleet order; gives squares and faults.
import { at, range } from '../lists';
import { done, refuse, type Refusal, type Result } from '../result';
import { indexOf, isOnSea, type Coord } from './coordinates';
import type { PlacingRules, ShipClass } from './rule-set';

/** A ship's top or left end, and the way it points. */
export interface Berth extends Coord {
  readonly vertical: boolean;
}

/** One berth for each ship, in fleet order. */
export type Layout = readonly Berth[];

export interface MooredShip {
  readonly type: ShipClass;
  readonly berth: Berth;
}

export interface Fault {
  /** The offending ships, by their place in the fleet. */
  readonly ships: readonly number[];
  readonly refusal: Refusal;
}

/** The square `steps` along from a berth's first. */
export function along(berth: Berth, steps: number): Coord {
  return berth.vertical ? { x: berth.x, y: berth.y + steps } : { x: berth.x + steps, y: berth.y };
}

/** The squares under a ship. */
export function cellsOf(berth: Berth, length: number): Coord[] {
  return range(length).map((step) => along(berth, step));
}

/** The ships of a fleet that have a berth. */
export function mooredShips(fleet: readonly ShipClass[], berths: readonly (Berth | null)[]): MooredShip[] {
  return berths.flatMap((berth, ship) => (berth ? [{ type: at(fleet, ship), berth }] : []));
}

/** Whether a ship lies on this square. */
export function covers(berth: Berth, length: number, cell: Coord): boolean {
  return distance(berth, length, { ...cell, vertical: false }, 1) === 0;
}

/** King's moves between two ships: 0 if they overlap, 1 if they touch. */
function distance(a: Berth, aLength: number, b: Berth, bLength: number): number {
  const [aEnd, bEnd] = [along(a, aLength - 1), along(b, bLength - 1)];
  return Math.max(0, a.x - bEnd.x, b.x - aEnd.x, a.y - bEnd.y, b.y - aEnd.y);
}

/** Everything that is wrong with the ships placed so far; `null` stands for a ship not yet placed. */
export function findFaults(rules: PlacingRules, berths: readonly (Berth | null)[]): Fault[] {
  const faults: Fault[] = [];
  // Looked up, not searched: a sea may have ten thousand, and a server checks layouts for whoever asks.
  const islands = new Set(rules.sea.islands.map((island) => indexOf(island, rules.sea)));
  berths.forEach((berth, ship) => {
    if (!berth) return;
    const type = at(rules.fleet, ship);
    const { length } = type;
    if (!isOnSea(berth, rules.sea) || !isOnSea(along(berth, length - 1), rules.sea)) {
      faults.push({ ships: [ship], refusal: refuse('over-the-edge', type) });
    } else if (cellsOf(berth, length).some((cell) => islands.has(indexOf(cell, rules.sea)))) {
      faults.push({ ships: [ship], refusal: refuse('aground', type) });
    }
    berths.slice(0, ship).forEach((otherBerth, otherShip) => {
      const other = at(rules.fleet, otherShip);
      const gap = otherBerth ? distance(berth, length, otherBerth, other.length) : Infinity;
      if (gap > (rules.shipsMayTouch ? 0 : 1)) return;
      faults.push({ ships: [ship, otherShip], refusal: refuse(gap ? 'touching' : 'overlapping', type, other) });
    });
  });
  return faults;
}

/** Accepts a whole, legal layout, or gives its first fault. */
export function checkLayout(rules: PlacingRules, layout: Layout): Result {
  if (layout.length !== rules.fleet.length) return refuse('wrong-ship-count', rules.fleet.length, layout.length);
  return findFaults(rules, layout)[0]?.refusal ?? done;
}
