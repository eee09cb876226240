// Chances: how likely each square is to hold a ship, for the coach and the hint.
// Takes a view of a sea, of which it reads only what is public; gives a chance for each square.
import { at } from '../lists';
import type { RuleSet } from '../rules/rule-set';
import { settledSquares } from '../rules/sonar';
import type { SeaView } from '../rules/view';
import { add, spread, UNIFORM } from './berths';
import { certaintyTest } from './certainty';
import { densityOf } from './density';
import { readEvidence } from './evidence';
import { countedChances, scaledToCounts } from './sonar';
import { survey } from './survey';

const EFFORT = { explanations: 600, crowding: true };
/** On a small sea nearly every explanation can be a dead end, so that the first sample holds none that lasts. */
const SECOND_EFFORT = { explanations: 4000, crowding: true };
const SMALL_SEA = 400;
/** The most that a square gets without proof that it holds a ship, and without a sampled ship on it. */
const [UNPROVEN, UNSAMPLED] = [0.99, 0.001];

/** An owner's or a finished game's view shows more than the shooter knew. */
function publicPart(sea: SeaView, { hitsNameShip }: RuleSet): SeaView {
  const ships = sea.ships.map((ship) =>
    ship.sunk ? ship : { ...ship, berth: null, hits: hitsNameShip ? ship.hits : [] },
  );
  return { ...sea, ships };
}

/** Each ship taken alone, as Hard sees it. A square gets 0 only if no ship can lie on it. */
export function roughChances(sea: SeaView, rules: RuleSet, quarry = rules.fleet): Float64Array {
  const chances = new Float64Array(sea.marks.length);
  const evidence = readEvidence(sea, rules);
  for (const suspect of evidence.suspects.filter(({ type }) => quarry.includes(type))) {
    const { weights, total } = densityOf(suspect, evidence, rules.sea);
    if (total) weights.forEach((weight, square) => add(chances, square, (weight * suspect.count) / total));
  }
  return chances;
}

function estimatedChances(sea: SeaView, rules: RuleSet): Float64Array {
  const chances = new Float64Array(sea.marks.length);
  const surveyed =
    survey(sea, rules, UNIFORM, EFFORT) ??
    (chances.length <= SMALL_SEA ? survey(sea, rules, UNIFORM, SECOND_EFFORT) : null);
  if (!surveyed) return roughChances(sea, rules);
  for (const { length, found, unfound } of surveyed.kinds) {
    if (found) spread(found, length, 1, rules.sea, chances);
    spread(unfound, length, 1, rules.sea, chances);
  }
  if (!surveyed.isSample) return chances;
  const rough = roughChances(sea, rules);
  return chances.map((chance, square) => chance || Math.min(UNSAMPLED, at(rough, square)));
}

/**
 * Row by row, the chance that an unknown square holds a ship if all layouts are equally likely; 0 for the rest.
 * A chance is 0 or 1 only where that is certain. Where only the ships `wanted` count, it is the rough chance of those.
 */
export function shipChances(view: SeaView, rules: RuleSet, wanted?: readonly number[]): Float64Array {
  const sea = publicPart(view, rules);
  const quarry = wanted && wanted.length < rules.fleet.length ? wanted.map((ship) => at(rules.fleet, ship)) : null;
  let isCertain: ((square: number) => boolean) | undefined;
  const counted = quarry ? null : countedChances(sea, rules);
  const chances = quarry
    ? roughChances(sea, rules, quarry)
    : (counted ?? scaledToCounts(estimatedChances(sea, rules), sea));
  const { ships: settled } = settledSquares(sea.counts, sea.marks);
  return chances.map((chance, square) => {
    if (sea.marks[square] !== 'unknown') return 0;
    if (chance <= UNPROVEN || (chance === 1 && (counted || settled.has(square)))) return chance;
    isCertain ??= certaintyTest(sea, rules);
    return isCertain(square) ? 1 : UNPROVEN;
  });
}
