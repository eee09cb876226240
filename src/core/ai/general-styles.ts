// The styles of placing that need no earlier fleets to describe them, and how common each is taken to be.
import type { Size } from '../rules/coordinates';
import type { Hull, Style } from './berths';
import { peoplesStyle, PLACED_BY_HAND } from './people';
import { FIRM, isAcross, isUpright, LEANING, liesAlongEdge, touchesEdge } from './styles';
import { rememberedByRules, scaled, styleFrom, weightOf, type ScaledStyle } from './styles';

interface Trait<T> {
  /** The share of players expected to have it, before any game is seen. */
  readonly prior: number;
  readonly weight: T;
}
type BerthTrait = Trait<(hull: Hull, sea: Size, people: Style) => number>;

const EDGES: readonly BerthTrait[] = [
  { prior: 0.85 * (1 - PLACED_BY_HAND), weight: () => 1 },
  { prior: 0.85 * PLACED_BY_HAND, weight: (hull, _, people) => weightOf(hull, people) },
  { prior: 0.03, weight: (hull, sea) => (touchesEdge(hull, sea) ? 1 : FIRM) },
  { prior: 0.03, weight: (hull, sea) => (touchesEdge(hull, sea) ? 1 : LEANING) },
  { prior: 0.03, weight: (hull, sea) => (liesAlongEdge(hull, sea) ? 1 : FIRM / 5) },
  { prior: 0.03, weight: (hull, sea) => (liesAlongEdge(hull, sea) ? 1 : LEANING / 2) },
  { prior: 0.03, weight: (hull, sea) => (touchesEdge(hull, sea) ? FIRM * 4 : 1) },
];
const DIRECTIONS: readonly BerthTrait[] = [
  { prior: 0.94, weight: () => 1 },
  { prior: 0.03, weight: (hull) => (isUpright(hull) ? LEANING / 2 : 1) },
  { prior: 0.03, weight: (hull) => (isAcross(hull) ? LEANING / 2 : 1) },
];
const SPACINGS: readonly Trait<number>[] = [
  { prior: 0.9, weight: 1 },
  { prior: 0.07, weight: FIRM },
  { prior: 0.03, weight: 3 },
];

/** How common each general style is taken to be, in the order of `generalStyles`. The first is no habit at all. */
export const GENERAL_PRIORS = EDGES.flatMap((edge) =>
  DIRECTIONS.flatMap((direction) => SPACINGS.map((spacing) => edge.prior * direction.prior * spacing.prior)),
);

/** Every mix of a habit at the edge, a direction and a spacing. They mean the same under any rules. */
export const generalStyles = rememberedByRules((rules): ScaledStyle[] => {
  const [{ sea }, people] = [rules, peoplesStyle(rules)];
  return EDGES.flatMap((edge) =>
    DIRECTIONS.flatMap((direction) => {
      const weigh = (hull: Hull) => edge.weight(hull, sea, people) * direction.weight(hull, sea, people);
      const { weights } = styleFrom(rules, 1, weigh);
      return SPACINGS.map(({ weight }) => scaled({ weights, touch: rules.shipsMayTouch ? weight : 1 }, rules));
    }),
  );
});
