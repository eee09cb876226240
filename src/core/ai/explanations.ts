// Explanations: the ways in which the ships afloat can account for every unsunk hit and every scan's yes.
// Takes the clues and the berths open to each kind of ship; gives weighted explanations, never more than a set number.
import type { Box, Size } from '../rules/coordinates';
import { berthsWithin, forBerthsNear, gap, hullAt, keepMiddlesIn, type Hull } from './berths';
import type { Suspect } from './evidence';

/** Ships that cannot be told apart, and the share of their weight on each berth that the marks leave open. */
export interface Kind {
  readonly suspect: Suspect;
  readonly berths: Float64Array;
}

/** The weight of each berth that the evidence leaves open to a suspect. */
export function berthsOf({ allowed, type, middle }: Suspect, sea: Size, weights?: Float64Array): Float64Array {
  const berths = berthsWithin(allowed, type.length, sea, weights);
  if (middle) keepMiddlesIn(middle, berths, type.length, sea);
  return berths;
}

/** Some ship lies on one of these boxes. A flare's yes is a scan of one square. */
export interface Clue {
  readonly boxes: readonly Box[];
  readonly isScan: boolean;
}

export interface Placed extends Hull {
  readonly kind: Kind;
  /** The unsunk hits under it. */
  readonly hits: number;
}

export interface Explanation {
  readonly ships: readonly Placed[];
  readonly weight: number;
}

/** An explanation and one more ship, joined only if they survive the thinning. */
interface Branch {
  readonly from: Explanation;
  readonly ship: Placed | null;
  readonly weight: number;
  readonly promise: number;
}

/** Each hit that is already accounted for makes an explanation about this much likelier to last. */
const PROMISE_PER_HIT = 6;

export const meets = (ship: Placed, { boxes, isScan }: Clue): boolean =>
  !(isScan && ship.kind.suspect.type.stealth) && boxes.some((box) => gap(ship, box) === 0);

/** Every single ship that would account for a clue. Hits come first, so a ship placed for a scan lies on none. */
export function candidatesFor(
  clue: Clue,
  kinds: readonly Kind[],
  hits: readonly Box[],
  touch: number,
  sea: Size,
): Placed[] {
  const candidates: Placed[] = [];
  for (const kind of kinds) {
    const { type, namedHits } = kind.suspect;
    if (clue.isScan && type.stealth) continue;
    const berths = new Set<number>();
    for (const box of clue.boxes)
      forBerthsNear(box, 0, type.length, sea, (berth) => void (kind.berths[berth] && berths.add(berth)));
    for (const berth of berths) {
      const hull = hullAt(berth, type.length, sea);
      let [under, beside] = [0, 0];
      for (const hit of hits) {
        const distance = gap(hull, hit);
        if (distance === 0) under++;
        else if (distance === 1) beside++;
      }
      // A ship hit on every square would have sunk.
      if (under === type.length || under < namedHits.length || (beside && !touch) || (under && clue.isScan)) continue;
      const { left, top, right, bottom, length } = hull;
      candidates.push({ left, top, right, bottom, length, berth, kind, hits: under });
    }
  }
  return candidates;
}

function weightWith({ ships, weight }: Explanation, ship: Placed, touch: number): number {
  let [spare, factor] = [ship.kind.suspect.count, ship.kind.berths[ship.berth] ?? 0];
  for (const other of ships) {
    const distance = gap(ship, other);
    if (distance === 0) return 0;
    if (distance === 1) factor *= touch;
    if (other.kind === ship.kind) spare--;
  }
  return weight * factor * spare;
}

/** Keeps the promising branches whole, and an evenly spaced sample of the rest, made heavier to stand for them all. */
function thinned(branches: readonly Branch[], most: number): Explanation[] {
  const step = branches.length > most ? branches.reduce((total, { promise }) => total + promise, 0) / most : 0;
  const kept: Explanation[] = [];
  let owed = step / 2;
  for (const { from, ship, weight, promise } of branches) {
    if (promise < step) {
      owed += promise;
      if (owed < step) continue;
      owed -= step;
    }
    kept.push({
      ships: ship ? [...from.ships, ship] : from.ships,
      weight: promise < step ? (weight * step) / promise : weight,
    });
  }
  return kept;
}

/** Takes the clues one by one. The list is complete while it has at most `most` entries, and a fair sample beyond. */
export function explain(
  clues: readonly Clue[],
  kinds: readonly Kind[],
  touch: number,
  sea: Size,
  most: number,
): { explanations: Explanation[]; isSample: boolean } {
  const hits = clues.flatMap(({ boxes, isScan }) => (isScan ? [] : boxes));
  let explanations: Explanation[] = [{ ships: [], weight: 1 }];
  let isSample = false;
  for (const clue of clues) {
    let candidates: Placed[] | undefined;
    const branches: Branch[] = [];
    for (const from of explanations) {
      const promise = PROMISE_PER_HIT ** from.ships.reduce((total, ship) => total + ship.hits, 0);
      if (from.ships.some((ship) => meets(ship, clue))) {
        branches.push({ from, ship: null, weight: from.weight, promise: from.weight * promise });
        continue;
      }
      candidates ??= candidatesFor(clue, kinds, hits, touch, sea);
      for (const ship of candidates) {
        const weight = weightWith(from, ship, touch);
        if (weight) branches.push({ from, ship, weight, promise: weight * promise * PROMISE_PER_HIT ** ship.hits });
      }
    }
    isSample ||= branches.length > most;
    explanations = thinned(branches, most);
  }
  return { explanations, isSample };
}
