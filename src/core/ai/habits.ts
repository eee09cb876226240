// Habits: what a player's earlier fleets say about the next one. Each habit is trusted as far as it has predicted them.
// Takes the fleets, oldest first, and the rules of the coming game; gives plain data for the Admiral to aim with.
import { at, sum } from '../lists';
import { placingKey, type PlacingRules, type RuleSet } from '../rules/rule-set';
import { hullsOf, UNIFORM, type Hull } from './berths';
import { GENERAL_PRIORS, generalStyles } from './general-styles';
import { MOST_WORK, studied, workOf, type PastFleet } from './history';
import { peoplesStyle, PLACED_BY_HAND } from './people';
import { MOST_FITTING_WORK } from './pull';
import { footprint, mirrorImages } from './repeats';
import { shipsAfter, unseenShips, weightsOfShips, type ShipHabit } from './ship-habits';
import { FADING, favouriteBerths, favouriteSquares, FIRM } from './styles';
import { logChanceOf, recencies, rememberedByRules, scaled, type ScaledStyle } from './styles';

export { FLEETS_REMEMBERED, type PastFleet } from './history';
export { hasSeenLayout, noticedHabits, OBSERVATIONS, type Observation } from './observations';

/** `trust` is the chance that the next fleet is placed that way. */
export interface Habits {
  /** The placing rules that these were learnt for. Under any others they are ignored. */
  readonly rules: string;
  /** How many earlier fleets they rest on. */
  readonly fleets: number;
  readonly styles: readonly { readonly style: ScaledStyle; readonly trust: number }[];
  readonly repeats: readonly { readonly hulls: readonly Hull[]; readonly trust: number }[];
}

/**
 * After the general styles come favourite squares, favourite berths, habits of single ships, the same with ships kept
 * apart, a layout again, and a mirror image of one.
 */
const PARTICULAR_PRIORS = [0.03, 0.02, 0.05, 0.005, 0.04, 0.01];
const PRIORS = [...GENERAL_PRIORS.map((prior) => prior * (1 - sum(PARTICULAR_PRIORS))), ...PARTICULAR_PRIORS];
const [REPEATING, MIRRORING] = [PRIORS.length - 2, PRIORS.length - 1];

/** The chances that between two games a player takes up something new, or goes back to an earlier habit. */
const [CHANGES, RETURNS] = [0.03, 0.2];
/** Each style costs a survey a move, so only the most trusted are kept, beside having no habit. */
const [MOST_STYLES, LEAST_TRUST] = [4, 0.02];

interface Seen {
  readonly hulls: readonly Hull[];
  readonly footprint: string;
  readonly mirrored: readonly string[];
}

/** What has been seen under one set of placing rules. */
interface Study {
  readonly general: readonly ScaledStyle[];
  readonly earlier: readonly Seen[];
  readonly ships: readonly ShipHabit[];
}

const newStudy = (rules: PlacingRules): Study => ({
  general: generalStyles(rules),
  earlier: [],
  ships: unseenShips(rules),
});

function stylesAfter({ general, earlier, ships }: Study, rules: PlacingRules): readonly ScaledStyle[] {
  if (!earlier.length) return general;
  const fleets = earlier.map(({ hulls }) => hulls);
  const weights = weightsOfShips(ships, rules);
  const ofSingleShips = [1, rules.shipsMayTouch ? FIRM : 1].map((touch) => scaled({ weights, touch }, rules));
  return [...general, favouriteSquares(fleets, rules), favouriteBerths(fleets, rules), ...ofSingleShips];
}

/** What is expected of a person of whom nothing is known: a fleet as it was dealt, or one placed as people do. */
export const strangersHabits = rememberedByRules((rules): Habits => {
  const expected = () => [
    { style: scaled(UNIFORM, rules), trust: 1 - PLACED_BY_HAND },
    { style: scaled(peoplesStyle(rules), rules), trust: PLACED_BY_HAND },
  ];
  return {
    rules: placingKey(rules),
    fleets: 0,
    styles: workOf(rules) > MOST_FITTING_WORK ? [] : expected(),
    repeats: [],
  };
});

/** For each habit, the logarithm of the chance that it gave this fleet beforehand. With nothing to go on, it is uniform. */
function predictions(seen: Seen, earlier: readonly Seen[], styles: readonly ScaledStyle[]): number[] {
  const logChances = styles.map((style) => logChanceOf(seen.hulls, style));
  if (!earlier.length) return [...logChances, ...PARTICULAR_PRIORS.map(() => at(logChances, 0))];
  const weights = recencies(earlier.length);
  const logChanceBy = (match: (old: Seen) => number) =>
    Math.log(sum(earlier.map((old, game) => at(weights, game) * match(old))));
  return [
    ...logChances,
    logChanceBy((old) => Number(old.footprint === seen.footprint)),
    logChanceBy(({ mirrored }) => mirrored.filter((image) => image === seen.footprint).length / mirrored.length),
  ];
}

export function learnHabits(history: readonly PastFleet[], rules: RuleSet): Habits {
  const byRules = new Map<string, Study>();
  let trust = PRIORS;
  let [past, pastGames] = [PRIORS.map(() => 0), 0];
  const fleets = studied(history);
  for (const fleet of fleets) {
    const { sea } = fleet.rules;
    const hulls = hullsOf(fleet.layout, fleet.rules.fleet, sea);
    const seen = { hulls, footprint: footprint(hulls), mirrored: mirrorImages(hulls, sea).map(footprint) };
    const study = byRules.get(placingKey(fleet.rules)) ?? newStudy(fleet.rules);
    const ships = shipsAfter(study.ships, hulls, fleet.rules);
    byRules.set(placingKey(fleet.rules), { ...study, earlier: [...study.earlier, seen], ships });

    const logChances = predictions(seen, study.earlier, stylesAfter(study, fleet.rules));
    const top = Math.max(...logChances);
    if (!Number.isFinite(top)) continue;
    const joint = trust.map((share, habit) => share * Math.exp(at(logChances, habit) - top));
    const total = sum(joint);
    past = past.map((share, habit) => share * FADING + at(joint, habit) / total);
    pastGames = pastGames * FADING + 1;
    trust = PRIORS.map(
      (prior, habit) =>
        ((1 - CHANGES - RETURNS) * at(joint, habit)) / total +
        (RETURNS * at(past, habit)) / pastGames +
        CHANGES * prior,
    );
  }

  const key = placingKey(rules);
  if (!pastGames || workOf(rules) > MOST_WORK) return strangersHabits(rules);
  const study = byRules.get(key) ?? newStudy(rules);
  const styles = stylesAfter(study, rules).map((style, habit) => ({ style, trust: at(trust, habit) }));
  const trusted = styles.slice(1).filter((entry) => entry.trust >= LEAST_TRUST);
  trusted.sort((a, b) => b.trust - a.trust);
  return {
    rules: key,
    fleets: fleets.length,
    styles: [at(styles, 0), ...trusted.slice(0, MOST_STYLES)],
    repeats: repeatsOf(study.earlier, trust, rules),
  };
}

function repeatsOf(earlier: readonly Seen[], trust: readonly number[], { sea }: PlacingRules): Habits['repeats'] {
  const repeats = new Map<string, Habits['repeats'][number]>();
  const expectAgain = (hulls: readonly Hull[], share: number) =>
    repeats.set(footprint(hulls), { hulls, trust: share + (repeats.get(footprint(hulls))?.trust ?? 0) });
  recencies(earlier.length).forEach((recency, game) => {
    const { hulls } = at(earlier, game);
    const images = mirrorImages(hulls, sea);
    for (const image of images) expectAgain(image, (recency * at(trust, MIRRORING)) / images.length);
    expectAgain(hulls, recency * at(trust, REPEATING));
  });
  return [...repeats.values()];
}
