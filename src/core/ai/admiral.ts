// The strongest level. It weighs whole fleets and the player's habits, and plans its shots to cover the sea quickly.
// On a sea too large for that, it plays as Hard.
import { at, sum } from '../lists';
import type { Random } from '../random';
import { coordAt, type Size } from '../rules/coordinates';
import type { Move } from '../rules/moves';
import { shipsAfloat } from '../rules/view';
import { believe, type Beliefs } from './beliefs';
import { add, spread, totalOf } from './berths';
import { roughChances } from './chances';
import { claims } from './claims';
import { best, hard, scanIfWorthIt } from './hard';
import { salvoOf, type Chances, type Situation, type Strategy } from './strategy';

/** In squares of sea × squares of ship × shots. */
const MOST_WORK = 2_000_000;

/** A square's chance is multiplied by e to the power of its weighted merits. Fitted on Classic. */
const HUNTING = { shortestClaim: 0.42, fleetClaim: 0.2 };
const FOLLOWING_UP = { hunt: 1.2, shortestClaim: 0.13, fleetClaim: -0.4 };
const PROBABLE = 0.6;
const ROUNDS = { shortest: 6, fleet: 2 };

function highest(values: Float64Array): number {
  let top = Number.MIN_VALUE;
  for (let index = 0; index < values.length; index++) top = Math.max(top, values[index] ?? 0);
  return top;
}

/** By square, the chance of a ship. */
export function chancesOf({ kinds, remembered }: Beliefs, sea: Size): Float64Array {
  const chances = remembered?.slice() ?? new Float64Array(sea.width * sea.height);
  for (const { length, found, unfound } of kinds) {
    if (found) spread(found, length, 1, sea, chances);
    spread(unfound, length, 1, sea, chances);
  }
  return chances;
}

/** Scores are rounded, so that squares alike but for the order of a sum are a tie, to be broken at random. */
function scoresOf(beliefs: Beliefs, sea: Size): Float64Array {
  // A game lasts until its last ship is found, and that is most often a short one. No plan helps with a ship of one.
  const lengths = beliefs.kinds.map((kind) => kind.length).filter((length) => length > 1);
  const shortest = lengths.length ? Math.min(...lengths) : 1;
  const worthOf = (length: number) => Math.min(1, (shortest / length) ** 2);
  const quarries = beliefs.kinds.map(({ length, unfound }) => ({ length, unfound, worth: worthOf(length) }));
  const shortestShips = quarries.filter(({ length }) => length === shortest);
  const hunt = new Float64Array(sea.width * sea.height);
  for (const { unfound } of shortestShips) spread(unfound, shortest, 1, sea, hunt);
  const topShortest = highest(hunt);
  for (const { length, unfound, worth } of quarries) if (length !== shortest) spread(unfound, length, worth, sea, hunt);
  const topHunt = highest(hunt);
  const shortestClaims = claims(shortestShips, hunt, ROUNDS.shortest, sea);
  const fleetClaims = claims(quarries, hunt, ROUNDS.fleet, sea);

  const isHunting = !beliefs.kinds.some((kind) => kind.found);
  const weights = isHunting ? HUNTING : FOLLOWING_UP;
  const chances = isHunting ? (beliefs.remembered?.slice() ?? new Float64Array(hunt.length)) : chancesOf(beliefs, sea);
  const stillHidden = Math.min(1, sum(quarries.map(({ unfound }) => totalOf(unfound))));
  for (let square = 0; square < chances.length; square++) {
    if (isHunting) add(chances, square, hunt[square] ?? 0);
    const chance = chances[square] ?? 0;
    if (!chance) continue;
    let bonus = weights.shortestClaim * ((shortestClaims[square] ?? 0) / topShortest);
    bonus += weights.fleetClaim * ((fleetClaims[square] ?? 0) / topHunt);
    // A miss beside a hit is not wasted if the hunt for the other ships would have fired there anyway.
    if (!isHunting) bonus = (1 - chance) * (bonus + FOLLOWING_UP.hunt * ((hunt[square] ?? 0) / topHunt));
    chances[square] = Math.fround(chance * Math.exp(bonus * stillHidden));
  }
  return chances;
}

function worthwhileScan(beliefs: Beliefs, situation: Situation, random: Random): Move | null {
  const { sea } = situation.rules;
  if (beliefs.kinds.some((kind) => kind.found)) return null;
  const echoes = new Float64Array(sea.width * sea.height);
  // A longer ship lies on about two squares of a scan that finds it, and must count once.
  for (const { type, length, unfound } of beliefs.kinds)
    if (!type.stealth) spread(unfound, length, length > 1 ? 0.5 : 1, sea, echoes);
  return scanIfWorthIt(chancesOf(beliefs, sea), echoes, situation, random);
}

/** A salvo supposes that its earlier shots miss, unless they will probably hit: then it keeps its beliefs. */
function fire(first: Beliefs, situation: Situation, random: Random): Move {
  const { rules, habits } = situation;
  let [beliefs, previous] = [first, -1];
  return salvoOf(situation, (supposed) => {
    if (previous >= 0 && at(chancesOf(beliefs, rules.sea), previous) < PROBABLE)
      beliefs = believe(supposed, rules, habits) ?? beliefs;
    previous = best(scoresOf(beliefs, rules.sea), supposed.marks, random);
    return coordAt(previous, rules.sea);
  });
}

/** In squares of sea × squares of ship. Hard thinks in the page, where a move must not cost a frame. */
const MOST_QUICK_WORK = 20_000;

/** The chances that Hard and the Admiral lay their weapons by. */
export const surveyedChances: Chances = ({ rules, sea, habits }) => {
  const work = sea.marks.length * sum(shipsAfloat(rules, sea).map((ship) => ship.length));
  const beliefs = work <= MOST_QUICK_WORK ? believe(sea, rules, habits) : null;
  return beliefs ? chancesOf(beliefs, rules.sea) : roughChances(sea, rules);
};

export const admiral: Strategy = (situation, random) => {
  const { rules, sea, shots, habits } = situation;
  const work = sea.marks.length * sum(shipsAfloat(rules, sea).map((ship) => ship.length)) * shots;
  const beliefs = work <= MOST_WORK ? believe(sea, rules, habits) : null;
  if (!beliefs) return hard(situation, random);

  return (rules.scan ? worthwhileScan(beliefs, situation, random) : null) ?? fire(beliefs, situation, random);
};
