// When a computer captain fires a weapon, and which. Each way of using them is a function of the aims on offer.
import { at, leaders } from '../lists';
import { pick, shuffled, type Random } from '../random';
import { weaponOf } from '../rules/aiming';
import { costOf } from '../rules/forces';
import type { WeaponAim } from '../rules/moves';
import type { CaptainView } from '../rules/view';
import { MOST_CHARGES, MOST_FLASHES, rowOf, type WeaponRow } from '../rules/weapons';
import type { Chances, Situation } from './strategy';
import {
  bestAims,
  bestShotWorth,
  prospectsOf,
  shotsLeft,
  weighAim,
  type Prospects,
  type WeighedAim,
} from './weapon-aim';

/** A captain's own side, as they see it. */
export type Gunner = Pick<CaptainView, 'forces' | 'charges' | 'lives' | 'sea'>;

/** A weapon at its best aim. */
interface Offer extends WeighedAim {
  readonly from: number;
  readonly row: WeaponRow;
  readonly cost: number;
}

interface Occasion {
  /** The weapons afloat that can be paid for, and those that cannot yet. */
  readonly offers: readonly Offer[];
  readonly dearer: readonly Offer[];
  readonly gunner: Gunner;
  readonly prospects: Prospects;
  readonly random: Random;
}

// These were fitted on Arsenal, against `eager`.
/** In shots, by the number of the flash: what it saves the rival in finding a ship of two squares. */
const FLASH_COSTS = [6, 6, 10];
/** The least that a charge must buy, in shots. At the limit, one more would be lost. */
const LEAST_YIELD = { usual: 0.35, atTheLimit: 0.1 };
/** A weapon is fired if it yields this share of what any other would, which may have to be saved up for. */
const GOOD_ENOUGH = 0.9;
/** With fewer shots than this still to fire, charges are worth less and less. */
const ENDGAME = 15;
/** In squares weighed. With more weapons to hand than that allows, a few are drawn at random. */
const MOST_WORK = 1_000_000;

/** A ship that has been hit is found, and has nothing to hide. A long one would soon have been found anyway. */
function flashCost({ forces, sea }: Gunner, from: number): number {
  const flashes = sea.flashes.find(({ ship }) => ship === from)?.count ?? 0;
  if (forces.fittings?.isFlashless || flashes === MOST_FLASHES || at(sea.ships, from).hits.length) return 0;
  return at(FLASH_COSTS, flashes) * Math.min(1, 2 / at(forces.fleet, from).length) ** 2;
}

const most = (offers: readonly Offer[], score: (offer: Offer) => number): Offer | undefined =>
  offers[leaders(offers, (offer) => [score(offer)])[0] ?? -1];

const striking = (offers: readonly Offer[]) => offers.filter(({ row }) => row.effect !== 'light');

function judged({ offers, dearer, gunner, prospects }: Occasion): Offer | undefined {
  const shot = bestShotWorth(prospects);
  const gainOf = ({ worth, from }: Offer) => worth - shot - flashCost(gunner, from);
  // The plain shot would most likely have earned a charge as well.
  const yieldOf = (offer: Offer) => gainOf(offer) / (offer.cost + 1);
  const price =
    gunner.charges === MOST_CHARGES
      ? LEAST_YIELD.atTheLimit
      : Math.max(LEAST_YIELD.usual, ...dearer.map((offer) => GOOD_ENOUGH * yieldOf(offer)));
  const patience = Math.min(1, shotsLeft(prospects) / ENDGAME);
  const profitOf = (offer: Offer) => gainOf(offer) - price * patience * (offer.cost + 1);
  return most(
    offers.filter((offer) => profitOf(offer) > 0),
    profitOf,
  );
}

const USES = {
  never: () => undefined,
  /** As soon as it can, the one that promises most hits. */
  eager: ({ offers }) => most(striking(offers), ({ hits }) => hits),
  /** When the aim is worth more than the charges and the flash. */
  judged,
  /** Whichever takes its fancy, every other turn. */
  wild: ({ offers, random }) => (random() < 0.5 ? pick(offers, random) : undefined),
  /** It saves up to pounce on a ship that it has hit, and never thinks of the flash. */
  pouncing: ({ offers, gunner, prospects, random }) => {
    if (prospects.marks.includes('hit')) return most(striking(offers), ({ worth }) => worth);
    return gunner.charges >= MOST_CHARGES - 1 ? pick(offers, random) : undefined;
  },
} satisfies Record<string, (occasion: Occasion) => Offer | undefined>;

export type WeaponUse = keyof typeof USES;

type Gun = Pick<Offer, 'from' | 'row' | 'cost'>;

/** The weapons afloat that there is time to weigh. None unless one can be paid for, and that one comes first. */
function gunsOf(gunner: Gunner, squares: number, random: Random): Gun[] {
  const afloat = gunner.forces.fleet.flatMap((_, from) => {
    const weapon = gunner.charges ? weaponOf({ ...gunner, charges: MOST_CHARGES }, from) : null;
    return weapon?.ok ? [{ from, row: rowOf(weapon.value), cost: costOf(weapon.value, gunner.forces) }] : [];
  });
  const isDear = ({ cost }: Gun) => Number(cost > gunner.charges);
  if (afloat.every(isDear)) return [];
  const workOf = ({ headings, pattern }: WeaponRow) =>
    squares * headings.length * (pattern === 'line' ? 10 : pattern.length + 2);
  let work = 0;
  return shuffled(afloat, random)
    .sort((a, b) => isDear(a) - isDear(b))
    .filter(({ row }, place) => (work += workOf(row)) <= MOST_WORK || !place);
}

/** `null` for a turn with no weapon. */
export function chooseWeapon(
  use: WeaponUse,
  chances: Chances,
  gunner: Gunner,
  situation: Situation,
  random: Random,
): WeaponAim | null {
  const guns = use === 'never' ? [] : gunsOf(gunner, situation.sea.marks.length, random);
  if (!guns.length) return null;
  const prospects = prospectsOf(chances(situation), situation.sea, situation.rules.sea);
  const all = guns.flatMap((gun) => {
    const aims = bestAims(gun.row, prospects);
    return aims.length ? [{ ...weighAim(gun.row, pick(aims, random), prospects), ...gun }] : [];
  });
  const offers = all.filter(({ cost }) => cost <= gunner.charges);
  const dearer = all.filter((offer) => !offers.includes(offer));
  const chosen = offers.length ? USES[use]({ offers, dearer, gunner, prospects, random }) : undefined;
  return chosen ? { from: chosen.from, cell: chosen.cell, heading: chosen.heading } : null;
}
