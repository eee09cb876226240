// Fleet fit: whether a fleet can be placed at all, answered by a bounded search.
// Takes placing rules; gives a layout, or a refusal: it cannot fit (and why), or it is too tight to tell.
import { at, range, sum } from '../lists';
import { below, createRandom, type Random } from '../random';
import { ok, refuse, type Refusal, type Result } from '../result';
import { indexOf } from './coordinates';
import type { Berth, Layout } from './layout';
import { Mooring } from './mooring';
import type { PlacingRules, Sea } from './rule-set';

const SEARCH_WORK = 4_000_000;
const RESTARTS = 20;
const WORK_PER_RESTART = 60_000;

function longestWater(sea: Sea): number {
  const islands = new Set(sea.islands.map((island) => indexOf(island, sea)));
  const down = new Array<number>(sea.width).fill(0);
  let longest = 0;
  for (let y = 0; y < sea.height; y++) {
    for (let x = 0, across = 0; x < sea.width; x++) {
      const isWater = !islands.has(y * sea.width + x);
      across = isWater ? across + 1 : 0;
      down[x] = isWater ? at(down, x) + 1 : 0;
      longest = Math.max(longest, across, at(down, x));
    }
  }
  return longest;
}

/** The reasons that need no search. */
export function plainMisfit({ sea, fleet, shipsMayTouch }: PlacingRules): Refusal | null {
  const room = longestWater(sea);
  const tooLong = fleet.find((ship) => ship.length > room);
  if (tooLong) return refuse('ship-too-long', tooLong, tooLong.length, room);

  const needed = sum(fleet.map((ship) => ship.length));
  const water = sea.width * sea.height - sea.islands.length;
  if (needed > water) return refuse('too-little-water', needed, water);

  // Kept apart, each ship claims a strip along one side and one end, on a sea grown by the same strip.
  const claimed = 2 * (needed + fleet.length);
  return !shipsMayTouch && claimed > (sea.width + 1) * (sea.height + 1) ? refuse('no-room-apart') : null;
}

/** Backtracks, longest ship first. With `random`, each ship starts looking at a random berth. */
export function searchLayout(rules: PlacingRules, budget: number, random?: Random): Result<Layout> {
  const mooring = new Mooring(rules);
  const lengthOf = (ship: number) => at(rules.fleet, ship).length;
  const order = range(rules.fleet.length).sort((a, b) => lengthOf(b) - lengthOf(a));
  const layout = new Array<Berth>(order.length);

  const place = (depth: number, previousNumber: number): boolean => {
    const ship = order[depth];
    if (ship === undefined) return true;
    const length = lengthOf(ship);
    const count = mooring.berthCount(length);
    const offset = random ? below(count, random) : 0;
    // Equal ships can trade places, so an orderly search tries them in one order only.
    const isTwin = !random && depth > 0 && lengthOf(at(order, depth - 1)) === length;
    for (let number = isTwin ? previousNumber + 1 : 0; number < count && mooring.work < budget; number++) {
      const berth = mooring.berth((number + offset) % count, length);
      if (!mooring.isFree(berth, length)) continue;
      layout[ship] = berth;
      mooring.put(berth, length);
      if (place(depth + 1, number)) return true;
      mooring.take(berth, length);
    }
    return false;
  };

  if (place(0, -1)) return ok(layout);
  return refuse(mooring.work < budget ? 'no-arrangement' : 'too-tight');
}

/** Many short searches from random starts, which get out of corners that one long search never leaves. */
export function searchWithRestarts(rules: PlacingRules, random: Random): Result<Layout> {
  for (let restart = 1; ; restart++) {
    const found = searchLayout(rules, WORK_PER_RESTART, random);
    if (found.ok || found.code !== 'too-tight' || restart === RESTARTS) return found;
  }
}

/** The verdict on a fleet. The same rules always get the same answer. */
export function fitFleet(rules: PlacingRules): Result<Layout> {
  const found = plainMisfit(rules) ?? searchLayout(rules, SEARCH_WORK);
  return !found.ok && found.code === 'too-tight' ? searchWithRestarts(rules, createRandom('fit')) : found;
}
