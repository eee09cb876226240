// The refits, as rows of data. What a row gives is carried out by the referee, or by the voyage between battles.
import { sum } from '../lists';
import type { Fittings, Gift, Trigger } from '../rules/fittings';
import type { ShipClass } from '../rules/rule-set';
import type { WeaponId } from '../rules/weapons';

export interface Refit {
  readonly perk?: readonly [on: Trigger, gives: Gift, amount: number];
  readonly own?: Omit<Fittings, 'perks' | 'lanes'>;
  /** What it does to every rival. */
  readonly rivals?: Omit<Fittings, 'perks' | 'lanes'>;
  /** It joins the fleet. */
  readonly ship?: ShipClass;
  /** It goes to the first ship that has none. */
  readonly weapon?: WeaponId;
  /** Ships for the reserve, at once and after each later win. */
  readonly reserve?: number;
  readonly salvage?: number;
  /** It does nothing for a fleet with no weapon that strikes, or any at all. */
  readonly needsWeapon?: boolean;
}

const ROWS = {
  escort: {
    ship: { id: 'patrol-boat', name: '', length: 1, civilian: false, stealth: false, weapon: 'air-strike' },
    reserve: 2,
  },
  'heavy-guns': { weapon: 'barrage', perk: ['start', 'charges', 2] },
  powder: { perk: ['start', 'charges', 6], needsWeapon: true },
  gunsmith: { own: { discount: 1 }, needsWeapon: true },
  flashless: { own: { isFlashless: true }, needsWeapon: true },
  'shore-battery': { own: { outlivesShips: true }, needsWeapon: true },
  plunder: { perk: ['sinking', 'charges', 6], needsWeapon: true },
  'quick-loader': { perk: ['weapon', 'shots', 1], needsWeapon: true },
  'press-on': { perk: ['sinking', 'shots', 1] },
  broadside: { perk: ['start', 'shots', 2] },
  'last-stand': { perk: ['last-ship', 'shots', 1] },
  vengeance: { perk: ['loss', 'shots', 2] },
  spotter: { rivals: { options: { hitsNameShip: true } } },
  tracer: { perk: ['hit', 'glow', 1] },
  'star-shell': { perk: ['sinking', 'ring', 1] },
  hydrophone: { perk: ['miss', 'scan', 1] },
  spy: { perk: ['start', 'spy', 2] },
  frogman: { perk: ['start', 'hull', 1] },
  jammer: { rivals: { discount: -2 } },
  salvage: { salvage: 1 },
  reinforcements: { reserve: 3 },
} satisfies Record<string, Refit>;

export type RefitId = keyof typeof ROWS;
export const REFITS: Readonly<Record<RefitId, Refit>> = ROWS;
export const REFIT_IDS = Object.keys(ROWS) as RefitId[];

/** Those that rivals have, from the third rank on. */
export const RIVALS_REFITS: readonly RefitId[] = [
  'press-on',
  'broadside',
  'vengeance',
  'hydrophone',
  'spy',
  'last-stand',
];

export function refitted(fleet: readonly ShipClass[], { ship, weapon }: Refit): ShipClass[] {
  const unarmed = weapon ? fleet.findIndex((other) => !other.weapon) : -1;
  return [
    ...fleet.map((other, place) => (weapon && place === unarmed ? { ...other, weapon } : other)),
    ...(ship ? [ship] : []),
  ];
}

/** A side's fittings: from its own refits, and from those of the side that it fights. */
export function fittingsOf(own: readonly RefitId[], against: readonly RefitId[], more: Fittings = {}): Fittings {
  const parts: Fittings[] = [
    ...own.map((id) => REFITS[id].own ?? {}),
    ...against.map((id) => REFITS[id].rivals ?? {}),
    more,
  ];
  const perks = own.flatMap((id) => {
    const [on, gives, amount] = REFITS[id].perk ?? [];
    return on && gives && amount ? [{ id, on, gives, amount }] : [];
  });
  return {
    ...parts.reduce((all, part) => ({ ...all, ...part }), {}),
    discount: sum(parts.map((part) => part.discount ?? 0)),
    options: parts.map(({ options }) => options ?? {}).reduce((all, options) => ({ ...all, ...options })),
    perks: [...perks, ...(more.perks ?? [])],
  };
}
