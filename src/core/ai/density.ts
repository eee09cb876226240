// Density: for each square, the weight of all the berths through it that one kind of ship could still have.
// Takes the evidence and a suspect; gives a weight per square. The cost follows the size of the sea.
import { indexOf, surroundings } from '../rules/coordinates';
import type { RuleSet } from '../rules/rule-set';
import type { Evidence, Suspect } from './evidence';

/** A berth counts this many times more for each unsunk hit that it covers. */
const HIT_WEIGHT = 100;
/** And this many times more if it would explain a scan's yes. */
const CONTACT_WEIGHT = 100;

export interface Density {
  readonly weights: Float64Array;
  /** The weight of all berths together: a square's share of it is the chance that this ship lies there. */
  readonly total: number;
}

/** Weighs every berth of one suspect. */
export function densityOf({ type, allowed, namedHits }: Suspect, evidence: Evidence, rules: RuleSet): Density {
  const { sea } = rules;
  const { length } = type;
  const weights = new Float64Array(allowed.length);
  const isHit = new Uint8Array(allowed.length);
  // Where ships may not touch, a berth must cover every hit that it comes near.
  const hitsNearby = new Map<number, number[]>();
  for (const hit of evidence.hits) {
    isHit[indexOf(hit, sea)] = 1;
    for (const near of rules.shipsMayTouch ? [] : surroundings(hit, sea)) {
      hitsNearby.set(indexOf(near, sea), [...(hitsNearby.get(indexOf(near, sea)) ?? []), indexOf(hit, sea)]);
    }
  }
  const canExplainContact = !type.stealth && evidence.contacts.size > 0;
  let total = 0;

  const weigh = (first: number, last: number, stride: number) => {
    let [weight, hits, explainsContact] = [1, 0, false];
    for (let index = first; index <= last; index += stride) {
      if (isHit[index]) [weight, hits] = [weight * HIT_WEIGHT, hits + 1];
      if (canExplainContact && evidence.contacts.has(index)) explainsContact = true;
      const near = hitsNearby.size ? hitsNearby.get(index) : undefined;
      if (near?.some((hit) => hit < first || hit > last || (hit - first) % stride !== 0)) return;
    }
    // A ship hit on every square would have sunk.
    if (hits === length || hits < namedHits.length) return;
    if (explainsContact) weight *= CONTACT_WEIGHT;
    for (let index = first; index <= last; index += stride) weights[index] = (weights[index] ?? 0) + weight;
    total += weight;
  };

  const sweep = (start: number, stride: number, squares: number) => {
    for (let step = 0, run = 0; step < squares; step++) {
      const index = start + step * stride;
      run = allowed[index] ? run + 1 : 0;
      if (run >= length) weigh(index - (length - 1) * stride, index, stride);
    }
  };

  for (let y = 0; y < sea.height; y++) sweep(y * sea.width, 1, sea.width);
  if (length > 1) for (let x = 0; x < sea.width; x++) sweep(x, sea.width, sea.height);
  return { weights, total };
}
