// Finds the habits in a player's latest fleets that the Admiral can put into words.
// Gives only those that chance explains poorly, the most striking first.
import { at, range, sum } from '../lists';
import { createRandom } from '../random';
import type { Size } from '../rules/coordinates';
import { randomLayout } from '../rules/random-layout';
import { placingKey, type PlacingRules, type RuleSet } from '../rules/rule-set';
import { gap, hullsOf, squaresOf, touchingPairs, type Hull } from './berths';
import { studied, type PastFleet } from './history';
import { footprint } from './repeats';
import { isAcross, isUpright, liesAlongEdge, rememberedByRules, touchesEdge } from './styles';

export const OBSERVATIONS = [
  'same-layout',
  'along-edge',
  'touches-edge',
  'avoids-edge',
  'never-touch',
  'clustered',
  'mostly-across',
  'mostly-upright',
  'favourite-squares',
] as const;
export type Observation = (typeof OBSERVATIONS)[number];

/** A claim needs at least this many fleets, and a random player must match it at most this often. */
const [LEAST_FLEETS, MOST_CHANCE] = [2, 0.002];
const MOST_FLEETS = 12;
const SAMPLES = 200;
/** In random numbers drawn. */
const SAMPLING_WORK = 200_000;

type Fleet = readonly Hull[];
const share = (ships: Fleet, has: (hull: Hull) => boolean) => ships.filter(has).length / ships.length;

/** What must be true of each fleet in a run of the latest ones. */
const TESTS: Partial<Record<Observation, (ships: Fleet, sea: Size) => boolean>> = {
  'along-edge': (ships, sea) => ships.every((hull) => liesAlongEdge(hull, sea)),
  'touches-edge': (ships, sea) => ships.every((hull) => touchesEdge(hull, sea)),
  'avoids-edge': (ships, sea) => !ships.some((hull) => touchesEdge(hull, sea)),
  'never-touch': (ships) => touchingPairs(ships) === 0,
  clustered: (ships) =>
    share(ships, (hull) => ships.some((other) => other !== hull && gap(hull, other) <= 2)) === 1 && isCompact(ships),
  'mostly-across': (ships) => share(ships, isAcross) > 2 * share(ships, isUpright),
  'mostly-upright': (ships) => share(ships, isUpright) > 2 * share(ships, isAcross),
};

/** Whether the box round the fleet is at most three times its squares. */
function isCompact(ships: Fleet): boolean {
  const across = Math.max(...ships.map((hull) => hull.right)) - Math.min(...ships.map((hull) => hull.left)) + 1;
  const down = Math.max(...ships.map((hull) => hull.bottom)) - Math.min(...ships.map((hull) => hull.top)) + 1;
  return across * down <= 3 * sum(ships.map((hull) => hull.length));
}

/** What a random player does. A crowded sea is slow to deal on, so it gets few samples and supports few claims. */
const randomFleets = rememberedByRules((rules): Fleet[] => {
  const stream = createRandom('observations');
  let work = 0;
  const random = () => (work++, stream());
  const fleets: Fleet[] = [];
  while (fleets.length < SAMPLES && work < SAMPLING_WORK) {
    const dealt = randomLayout(rules, random);
    if (!dealt.ok) break;
    fleets.push(hullsOf(dealt.value, rules.fleet, rules.sea));
  }
  return fleets;
});

/** Errs on the high side, so that what the samples never showed is not taken for impossible. */
function chanceOf(rules: PlacingRules, isTrue: (ships: Fleet) => boolean): number {
  const fleets = randomFleets(rules);
  return (fleets.filter(isTrue).length + 1) / (fleets.length + 1);
}

interface Game {
  readonly rules: PlacingRules;
  readonly ships: Fleet;
}

/** The latest games, back to the first of which it is not true. Games are latest first. */
function runOf(games: readonly Game[], isTrue: (ships: Fleet, sea: Size) => boolean): Game[] {
  const end = games.findIndex(({ ships, rules }) => !isTrue(ships, rules.sea));
  return games.slice(0, end < 0 ? games.length : end);
}

function chanceOfRun(run: readonly Game[], isTrue: (ships: Fleet, sea: Size) => boolean): number {
  return run.reduce((chance, { rules }) => chance * chanceOf(rules, (ships) => isTrue(ships, rules.sea)), 1);
}

/** The chance that some square would be used as often as this player's most used one, if that is in most games. */
function chanceOfFavourite(games: readonly Game[], rules: PlacingRules): number {
  const uses = (fleets: readonly Fleet[]) => {
    const counts = new Array<number>(rules.sea.width * rules.sea.height).fill(0);
    for (const square of fleets.flat().flatMap((hull) => squaresOf(hull, rules.sea)))
      counts[square] = at(counts, square) + 1;
    return counts;
  };
  const samples = randomFleets(rules);
  const usual = uses(samples).map((count) => (count + 1) / (samples.length + 1));
  const tails = uses(games.map(({ ships }) => ships)).map((used, square) =>
    used * 2 > games.length ? chanceOfAtLeast(used, games.length, at(usual, square)) : 1,
  );
  return Math.min(...tails) * tails.length;
}

function chanceOfAtLeast(least: number, tries: number, chance: number): number {
  const ways = (count: number) => range(count).reduce((total, taken) => (total * (tries - taken)) / (taken + 1), 1);
  return sum(
    range(tries + 1)
      .slice(least)
      .map((count) => ways(count) * chance ** count * (1 - chance) ** (tries - count)),
  );
}

/** Whether this very layout is among the fleets that the Admiral studies. That is a fact, and need be no habit. */
export function hasSeenLayout(history: readonly PastFleet[], fleet: PastFleet): boolean {
  const keyOf = ({ rules, layout }: PastFleet) =>
    `${placingKey(rules)} ${footprint(hullsOf(layout, rules.fleet, rules.sea))}`;
  return studied(history).map(keyOf).includes(keyOf(fleet));
}

/** Each claim but favourite squares is true of every fleet in a run that ends with the latest. */
export function noticedHabits(history: readonly PastFleet[], rules: RuleSet): Observation[] {
  const games = studied(history)
    .slice(-MOST_FLEETS)
    .reverse()
    .map((past) => ({ rules: past.rules, ships: hullsOf(past.layout, past.rules.fleet, past.rules.sea) }));
  const alike = games.filter((game) => placingKey(game.rules) === placingKey(rules));
  const [latest] = alike;
  if (latest) {
    // A repeated layout is one choice, however often it is seen, so it is no evidence of anything else.
    const isSame = (ships: Fleet) => footprint(ships) === footprint(latest.ships);
    const repeats = runOf(alike, isSame).length - 1;
    const isRare = new Set(randomFleets(rules).map(footprint)).size === SAMPLES;
    if (repeats && (isRare || chanceOf(rules, isSame) ** repeats <= MOST_CHANCE)) return ['same-layout'];
  }

  const chances = new Map<Observation, number>();
  for (const observation of OBSERVATIONS) {
    const test = TESTS[observation];
    const run = test ? runOf(games, test) : [];
    if (test && run.length >= LEAST_FLEETS) chances.set(observation, chanceOfRun(run, test));
  }
  if (latest) chances.set('favourite-squares', chanceOfFavourite(alike, rules));
  if (!rules.shipsMayTouch) chances.delete('never-touch');
  const noticed = [...chances].filter(([, chance]) => chance <= MOST_CHANCE).sort(([, a], [, b]) => a - b);
  const claims = noticed.map(([observation]) => observation);
  return claims.filter((claim) => claim !== 'touches-edge' || !claims.includes('along-edge'));
}
