// Made-up players with a habit each, and a shooter that has studied a great many of one player's fleets.
import { hullAt, hullsOf, squaresOf, touchingPairs } from '../../src/core/ai/berths';
import { mirrorImages } from '../../src/core/ai/repeats';
import { isAcross, liesAlongEdge, placingKey, scaled, styleFrom, touchesEdge } from '../../src/core/ai/styles';
import { below, pick } from '../../src/core/random';
import { checkLayout } from '../../src/core/rules/layout';
import { PRESETS } from '../../src/core/rules/presets';

const { classic } = PRESETS;
const { sea, fleet } = classic;
const berthOf = ({ left, top, bottom }) => ({ x: left, y: top, vertical: bottom > top });

/** Uniform among the Classic layouts whose every ship, and whole fleet, pass the tests. */
function layoutWhere(random, shipPasses = () => true, fleetPasses = () => true) {
  const draw = ({ length }) => {
    for (;;) {
      const hull = hullAt(below(2 * sea.width * sea.height, random), length, sea);
      if (hull.right < sea.width && hull.bottom < sea.height && shipPasses(hull, sea)) return hull;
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

/** How often each square holds a ship. */
export function squareShares(layouts) {
  const shares = new Array(sea.width * sea.height).fill(0);
  for (const hull of layouts.flatMap((layout) => hullsOf(layout, fleet, sea)))
    for (const square of squaresOf(hull, sea)) shares[square] += 1 / layouts.length;
  return shares;
}

/** Habits that weigh each berth by how often ships of that length lay there, or in a mirror image of it. */
export function habitsFromStudy(layouts) {
  const style = styleFrom(classic, 1, () => 1);
  for (const hulls of layouts.map((layout) => hullsOf(layout, fleet, sea)))
    for (const { length, berth } of [hulls, ...mirrorImages(hulls, sea)].flat()) style.weights[length][berth]++;
  return { rules: placingKey(classic), styles: [{ style: scaled(style, classic), trust: 1 }], repeats: [] };
}
