// Counts, for each square, the weighted berths through it that one kind of ship could still have.
// The cost follows the size of the sea, not of the ship.
import { coordAt, isInBox, type Size } from '../rules/coordinates';
import { toMiddle } from '../rules/weapons';
import type { Evidence, Suspect } from './evidence';

/** A berth counts this many times more for each unsunk hit, or hull under a flare, that it covers. */
const HIT_WEIGHT = 100;
/** And this many times more if it would explain a scan's yes. */
const CONTACT_WEIGHT = 100;

export interface Density {
  readonly weights: Float64Array;
  /** The weight of all berths together: a square's share of it is the chance that this ship lies there. */
  readonly total: number;
}

/** The weight of one berth, given as the indexes of its ends and the step between its squares. 0 if it cannot be. */
function weightOf(
  first: number,
  last: number,
  stride: number,
  { type, namedHits }: Suspect,
  evidence: Evidence,
): number {
  let [hits, hulls] = [0, 0];
  let explainsContact = false;
  for (let index = first; index <= last; index += stride) {
    if (!evidence.isClue[index]) continue;
    if (evidence.hits.has(index)) hits++;
    if (evidence.hulls.has(index)) hulls++;
    if (!type.stealth && evidence.contacts.has(index)) explainsContact = true;
    // Where ships may not touch, a berth must cover every hit that it comes near.
    if (evidence.hitsTouching.get(index)?.some((hit) => hit < first || hit > last || (hit - first) % stride !== 0))
      return 0;
  }
  // A ship hit on every square would have sunk.
  if (hits === type.length || hits < namedHits.length) return 0;
  return HIT_WEIGHT ** (hits + hulls) * (explainsContact ? CONTACT_WEIGHT : 1);
}

/** Weighs every berth of one suspect, stretch by stretch of the water that is open to it. */
export function densityOf(suspect: Suspect, evidence: Evidence, sea: Size): Density {
  const { allowed, namedHits, middle } = suspect;
  const { length } = suspect.type;
  const weights = new Float64Array(allowed.length);
  let total = 0;
  // A ship that has flashed has fewer berths, and each is so much the likelier.
  const crowded = middle ? allowed.length / ((middle.right - middle.left + 1) * (middle.bottom - middle.top + 1)) : 1;

  // With no clue in a stretch every berth weighs 1, so a square's count follows from how far it is from the ends.
  const weighPlain = (start: number, stride: number, run: number) => {
    const berths = run - length + 1;
    for (let step = 0; step < run; step++) {
      weights[start + step * stride] =
        (weights[start + step * stride] ?? 0) + Math.min(step + 1, run - step, length, berths);
    }
    total += berths;
  };

  const weighEach = (start: number, stride: number, run: number) => {
    for (let first = start; first <= start + (run - length) * stride; first += stride) {
      const last = first + (length - 1) * stride;
      if (middle && !isInBox(coordAt(first + toMiddle(length) * stride, sea), middle)) continue;
      const weight = crowded * weightOf(first, last, stride, suspect, evidence);
      for (let index = first; index <= last; index += stride) weights[index] = (weights[index] ?? 0) + weight;
      total += weight;
    }
  };

  const sweep = (start: number, stride: number, squares: number) => {
    let run = 0;
    let hasClue = false;
    for (let step = 0; step <= squares; step++) {
      const index = start + step * stride;
      if (step < squares && allowed[index]) {
        run++;
        hasClue ||= evidence.isClue[index] === 1;
        continue;
      }
      if (run >= length && (hasClue || middle)) weighEach(index - run * stride, stride, run);
      else if (run >= length && !namedHits.length) weighPlain(index - run * stride, stride, run);
      run = 0;
      hasClue = false;
    }
  };

  for (let y = 0; y < sea.height; y++) sweep(y * sea.width, 1, sea.width);
  if (length > 1) for (let x = 0; x < sea.width; x++) sweep(x, sea.width, sea.height);
  return { weights, total };
}
