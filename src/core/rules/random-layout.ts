// Random layout: deals a fleet so that every legal layout is equally likely, wherever the sea has room.
// Takes placing rules and a source of randomness; gives a legal layout, or the reason that there is none.
import { at, range } from '../lists';
import { below, type Random } from '../random';
import { ok, type Result } from '../result';
import { indexOf } from './coordinates';
import { fitFleet, plainMisfit, searchWithRestarts } from './fleet-fit';
import type { Berth, Layout } from './layout';
import { Mooring } from './mooring';
import type { PlacingRules } from './rule-set';

const REDRAW_WORK = 3_000_000;
const STIRS_PER_SHIP = 200;

/** Redraws the whole layout at any conflict. Retrying only the ship that collides would favour the edges. */
function redrawUntilLegal(rules: PlacingRules, random: Random): Layout | null {
  const mooring = new Mooring(rules);
  while (mooring.work < REDRAW_WORK) {
    const layout: Berth[] = [];
    for (const { length } of rules.fleet) {
      const berth = mooring.berth(below(mooring.berthCount(length), random), length);
      if (!mooring.isFree(berth, length)) break;
      mooring.put(berth, length);
      layout.push(berth);
    }
    if (layout.length === rules.fleet.length) return layout;
    layout.forEach((berth, ship) => mooring.take(berth, at(rules.fleet, ship).length));
  }
  return null;
}

/** The layout mirrored either way at random, as far as the islands allow. */
function flipped(rules: PlacingRules, layout: Layout, random: Random): Layout {
  const { sea } = rules;
  const [flipX, flipY] = [random() < 0.5, random() < 0.5];
  const flip = ({ x, y, vertical }: Berth, length: number): Berth => ({
    x: flipX ? sea.width - x - (vertical ? 1 : length) : x,
    y: flipY ? sea.height - y - (vertical ? length : 1) : y,
    vertical,
  });
  const islands = new Set(sea.islands.map((island) => indexOf(island, sea)));
  const isSymmetric = sea.islands.every((island) => islands.has(indexOf(flip({ ...island, vertical: false }, 1), sea)));
  return isSymmetric ? layout.map((berth, ship) => flip(berth, at(rules.fleet, ship).length)) : layout;
}

/** Moves ships to free berths at random, so that the orderly search's one answer cannot be learnt. */
function stirred(rules: PlacingRules, packed: Layout, random: Random): Layout {
  const mooring = new Mooring(rules);
  const layout = [...flipped(rules, packed, random)];
  layout.forEach((berth, ship) => mooring.put(berth, at(rules.fleet, ship).length));
  for (const stir of range(layout.length * STIRS_PER_SHIP)) {
    const ship = stir % layout.length;
    const { length } = at(rules.fleet, ship);
    const berth = mooring.berth(below(mooring.berthCount(length), random), length);
    mooring.take(at(layout, ship), length);
    if (mooring.isFree(berth, length)) layout[ship] = berth;
    mooring.put(at(layout, ship), length);
  }
  return layout;
}

/** A random legal layout. It succeeds whenever `fitFleet` does. */
export function randomLayout(rules: PlacingRules, random: Random): Result<Layout> {
  const misfit = plainMisfit(rules);
  if (misfit) return misfit;

  const drawn = redrawUntilLegal(rules, random);
  if (drawn) return ok(drawn);

  const found = searchWithRestarts(rules, random);
  if (found.ok || found.code !== 'too-tight') return found;
  const packed = fitFleet(rules);
  return packed.ok ? ok(stirred(rules, packed.value, random)) : packed;
}
