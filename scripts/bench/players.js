// Made-up players with a habit each, and a shooter that has studied a great many of one player's fleets.
import { gap, hullAt, hullsOf, squaresOf, touchingPairs } from '../../src/core/ai/berths';
import { PEOPLES_SQUARES } from '../../src/core/ai/people';
import { mirrorImages } from '../../src/core/ai/repeats';
import { isAcross, liesAlongEdge, scaled, styleFrom, touchesEdge } from '../../src/core/ai/styles';
import { range } from '../../src/core/lists';
import { below, pick } from '../../src/core/random';
import { checkLayout } from '../../src/core/rules/layout';
import { PRESETS } from '../../src/core/rules/presets';
import { placingKey } from '../../src/core/rules/rule-set';

const { classic } = PRESETS;
const { sea, fleet } = classic;
const berthOf = ({ left, top, bottom }) => ({ x: left, y: top, vertical: bottom > top });

/** Uniform among the Classic layouts whose every ship, and whole fleet, pass the tests. Ships are given with their number. */
function layoutWhere(random, shipPasses = () => true, fleetPasses = () => true) {
  const draw = ({ length }, ship) => {
    for (;;) {
      const hull = hullAt(below(2 * sea.width * sea.height, random), length, sea);
      if (hull.right < sea.width && hull.bottom < sea.height && shipPasses(hull, sea, ship)) return hull;
    }
  };
  for (;;) {
    const hulls = fleet.map(draw);
    if (fleetPasses(hulls) && checkLayout(classic, hulls.map(berthOf)).ok) return hulls.map(berthOf);
  }
}

const isApart = (hulls) => touchingPairs(hulls) === 0;

/** Each takes a source of randomness, and gives a player: a function from a game's number to a Classic layout. */
export const PLAYERS = {
  none: (random) => () => layoutWhere(random),
  'never touch': (random) => () => layoutWhere(random, undefined, isApart),
  'touch the edge': (random) => () => layoutWhere(random, touchesEdge),
  'along the edge': (random) => () => layoutWhere(random, liesAlongEdge),
  'same layout': (random) => {
    const layout = layoutWhere(random);
    return () => layout;
  },
  'mirror images': (random) => {
    const images = mirrorImages(hullsOf(layoutWhere(random), fleet, sea), sea);
    return () => pick(images, random).map(berthOf);
  },
  'across and apart': (random) => () => layoutWhere(random, isAcross, isApart),
  'left half': (random) => () => layoutWhere(random, (hull) => hull.right < sea.width / 2),
  'edge or apart': (random) => () =>
    random() < 0.5 ? layoutWhere(random, liesAlongEdge) : layoutWhere(random, undefined, isApart),
  'edge, then none': (random) => (game) => layoutWhere(random, game < 15 ? liesAlongEdge : undefined),
};

const [CARRIER, CRUISER, DESTROYER] = [0, 2, 4];
const isInCorner = (hull) => squaresOf(hull, sea).some((square) => [0, 9, 90, 99].includes(square));
const oneBerth = (ship) => (random) => {
  const { berth } = hullsOf(layoutWhere(random), fleet, sea)[ship];
  return { ship, keepsTo: (hull) => hull.berth === berth };
};

/** Each takes a source of randomness, and gives a ship and a test of the berths that it keeps to. */
export const SHIP_HABITS = {
  'destroyer in one berth': oneBerth(DESTROYER),
  'destroyer in a corner': () => ({ ship: DESTROYER, keepsTo: isInCorner }),
  'destroyer along the edge': () => ({ ship: DESTROYER, keepsTo: liesAlongEdge }),
  'cruiser in one berth': oneBerth(CRUISER),
  'carrier along the edge': () => ({ ship: CARRIER, keepsTo: liesAlongEdge }),
};

/** A layout in which one ship keeps its habit, and the rest go anywhere. */
export const layoutWith = ({ ship, keepsTo }, random) =>
  layoutWhere(random, (hull, _, number) => number !== ship || keepsTo(hull, sea));

/** The habits of a shooter that has been told one ship's. A ship with a twin is held to its one berth by a heavy weight. */
export function habitsIfTold({ ship, keepsTo }) {
  const { length } = fleet[ship];
  const elsewhere = fleet.filter((other) => other.length === length).length > 1 ? 1e-4 : 1e-9;
  return habitsOf(styleFrom(classic, 1, (hull) => (hull.length !== length || keepsTo(hull, sea) ? 1 : elsewhere)));
}

const [FITTING_ROUNDS, FLEETS_PER_ROUND] = [60, 10_000];

/** Draws fleets, as hulls, in which a berth weighs the product of its squares' weights. Any overlap redraws them all. */
function fleetsWeighedBy(weights, random) {
  const choices = fleet.map(({ length }) => {
    const hulls = range(2 * weights.length)
      .map((berth) => hullAt(berth, length, sea))
      .filter((hull) => hull.right < sea.width && hull.bottom < sea.height);
    let total = 0;
    const totals = hulls.map(
      (hull) => (total += squaresOf(hull, sea).reduce((all, square) => all * weights[square], 1)),
    );
    return { hulls, totals, total };
  });
  const draw = ({ hulls, totals, total }) => {
    const drawn = random() * total;
    return hulls[totals.findIndex((sum) => sum > drawn)];
  };
  return () => {
    for (;;) {
      const hulls = choices.map(draw);
      if (hulls.every((hull, ship) => hulls.every((other, before) => before >= ship || gap(hull, other) > 0)))
        return hulls;
    }
  };
}

/**
 * Gives a source of Classic layouts that use each square as often as people do. The weights are fitted by counting
 * drawn fleets, so they owe nothing to the Admiral's own estimates.
 */
export function fittedToPeople(random) {
  const wanted = PEOPLES_SQUARES.flat();
  let weights = wanted.map(() => 1);
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    const shares = sharesOf(range(FLEETS_PER_ROUND).map(fleetsWeighedBy(weights, random)));
    weights = weights.map((weight, square) => weight * (wanted[square] / 100 / shares[square]) ** 0.3);
  }
  const draw = fleetsWeighedBy(weights, random);
  return () => draw().map(berthOf);
}

function sharesOf(fleets) {
  const shares = new Array(sea.width * sea.height).fill(0);
  for (const hulls of fleets)
    for (const hull of hulls) for (const square of squaresOf(hull, sea)) shares[square] += 1 / fleets.length;
  return shares;
}

/** How often each square holds a ship. */
export const squareShares = (layouts) => sharesOf(layouts.map((layout) => hullsOf(layout, fleet, sea)));

const habitsOf = (style) => ({
  rules: placingKey(classic),
  styles: [{ style: scaled(style, classic), trust: 1 }],
  repeats: [],
});

/** Habits that weigh each berth by how often ships of that length lay there, or in a mirror image of it. */
export function habitsFromStudy(layouts) {
  const style = styleFrom(classic, 1, () => 1);
  for (const hulls of layouts.map((layout) => hullsOf(layout, fleet, sea)))
    for (const { length, berth } of [hulls, ...mirrorImages(hulls, sea)].flat()) style.weights[length][berth]++;
  return habitsOf(style);
}
