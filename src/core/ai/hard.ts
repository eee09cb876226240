// Hard: fires where most berths of the ships afloat fit, and scans when that is worth a turn.
// Takes a situation; gives a shot or a scan.
import { pick, type Random } from '../random';
import { checkAim, scanArea } from '../rules/aiming';
import { coordAt, indexOf, type Coord } from '../rules/coordinates';
import { MOVES, type Move } from '../rules/moves';
import type { RuleSet } from '../rules/rule-set';
import type { Mark, SeaView } from '../rules/view';
import { densityOf } from './density';
import { readEvidence } from './evidence';
import { salvoOf, type Situation, type Strategy } from './strategy';

/** A scan must be this many times likelier to find a ship than the turn's shots: a yes still costs shots to follow up. */
const SCAN_ADVANTAGE = 1.5;

/** The open square with the highest score; ties are broken at random. */
export function best(scores: Float64Array, marks: readonly Mark[], random: Random): number {
  let [top, leaders] = [-Infinity, [] as number[]];
  for (let index = 0; index < scores.length; index++) {
    const score = scores[index] ?? 0;
    if (marks[index] !== 'unknown' || score < top) continue;
    if (score > top) [top, leaders] = [score, []];
    leaders.push(index);
  }
  return pick(leaders, random);
}

function addScaled(totals: Float64Array, weights: Float64Array, scale: number): void {
  for (let index = 0; index < totals.length; index++)
    totals[index] = (totals[index] ?? 0) + (weights[index] ?? 0) * scale;
}

function densestCell(sea: SeaView, rules: RuleSet, random: Random): Coord {
  const evidence = readEvidence(sea, rules);
  const scores = new Float64Array(sea.marks.length);
  for (const suspect of evidence.suspects)
    addScaled(scores, densityOf(suspect, evidence, rules.sea).weights, suspect.count);
  return coordAt(best(scores, sea.marks, random), rules.sea);
}

/** The best scan, if it beats shooting. With a hit or a contact to follow up, none does. */
function worthwhileScan(situation: Situation, random: Random): Move | null {
  const { rules, sea } = situation;
  const evidence = readEvidence(sea, rules);
  if (evidence.hits.size || evidence.contacts.size || evidence.hulls.size) return null;

  const hitChance = new Float64Array(sea.marks.length);
  const echoChance = new Float64Array(sea.marks.length);
  for (const suspect of evidence.suspects) {
    const { weights, total } = densityOf(suspect, evidence, rules.sea);
    const share = total ? suspect.count / total : 0;
    addScaled(hitChance, weights, share);
    // A longer ship lies on about two squares of a scan that finds it, and must count once.
    if (!suspect.type.stealth) addScaled(echoChance, weights, suspect.type.length > 1 ? share / 2 : share);
  }
  return scanIfWorthIt(hitChance, echoChance, situation, random);
}

/** The scan likeliest to say yes, if it beats the turn's shots. Both chances are by square. */
export function scanIfWorthIt(
  hitChance: Float64Array,
  echoChance: Float64Array,
  { rules, sea, shots }: Situation,
  random: Random,
): Move | null {
  // A wreck in the area may answer yes by itself, so such a scan tells nothing.
  const yesChance = echoChance.map((_, index) => {
    const area = scanArea(coordAt(index, rules.sea), rules.sea).map((cell) => indexOf(cell, rules.sea));
    if (area.some((square) => sea.marks[square] === 'sunk')) return 0;
    return area.reduce((chance, square) => chance + (echoChance[square] ?? 0), 0);
  });
  const centre = best(yesChance, sea.marks, random);
  const shotChance = (hitChance[best(hitChance, sea.marks, random)] ?? 0) * shots;
  const cell = coordAt(centre, rules.sea);
  const isWorthIt =
    (yesChance[centre] ?? 0) > shotChance * SCAN_ADVANTAGE && checkAim(MOVES.scan, cell, sea, rules.sea).ok;
  return isWorthIt ? { kind: 'scan', cell } : null;
}

export const hard: Strategy = (situation, random) =>
  (situation.rules.scan ? worthwhileScan(situation, random) : null) ??
  salvoOf(situation, (sea) => densestCell(sea, situation.rules, random));
