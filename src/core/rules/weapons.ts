// Weapons as rows of data, the charges that pay for them, and what a muzzle flash gives away.
// Records name the built-in weapons by id, so a change to one of their rows needs a migration.
import type { Box, Coord, Size } from './coordinates';
import { HEADINGS, stepsIn, turned, type Heading, type MoveRow } from './moves';

export const WEAPON_IDS = ['air-strike', 'barrage', 'flare', 'torpedo', 'depth-charges'] as const;
export type WeaponId = (typeof WEAPON_IDS)[number];

export const OWN_EFFECTS = ['strike', 'light'] as const;
export const MOST_CHARGES = 6;
/** A pattern is at most this many squares each way. */
export const PATTERN_SIDE = 7;
/** After so many flashes there is nothing left to give away. */
export const MOST_FLASHES = 3;

/** A weapon that a map has made up. */
export interface OwnWeapon {
  readonly name: string;
  /** Rows of `x` and `.`, all as long. */
  readonly pattern: readonly string[];
  readonly effect: (typeof OWN_EFFECTS)[number];
  readonly cost: number;
}

export type Weapon = WeaponId | OwnWeapon;

export interface WeaponRow extends MoveRow {
  /** In charges. */
  readonly cost: number;
  /** Those that make a difference. */
  readonly headings: readonly Heading[];
}

/** Equal for patterns that differ only in where they lie. */
function shapeOf(steps: readonly Coord[]): string {
  const [left, top] = [Math.min(...steps.map(({ x }) => x)), Math.min(...steps.map(({ y }) => y))];
  return steps
    .map(({ x, y }) => `${x - left},${y - top}`)
    .sort()
    .join(' ');
}

function rowFor(drawing: readonly string[] | 'line', effect: MoveRow['effect'], cost: number): WeaponRow {
  const row = { effect, cost, followsShotRule: false };
  if (drawing === 'line') return { ...row, pattern: drawing, headings: HEADINGS };
  const pattern = stepsIn(drawing);
  const shapes = HEADINGS.map((heading) => shapeOf(pattern.map((step) => turned(step, heading))));
  return { ...row, pattern, headings: HEADINGS.slice(0, new Set(shapes).size) };
}

export const WEAPONS: Readonly<Record<WeaponId, WeaponRow>> = {
  'air-strike': rowFor(['xxxxx'], 'strike', 3),
  barrage: rowFor(['xxx', 'xxx', 'xxx'], 'strike', 4),
  flare: rowFor(['xxx', 'xxx', 'xxx'], 'light', 2),
  torpedo: rowFor('line', 'run', 2),
  'depth-charges': rowFor(['.x.', 'xxx', '.x.'], 'strike', 2),
};

const ownRows = new WeakMap<OwnWeapon, WeaponRow>();

export function rowOf(weapon: Weapon): WeaponRow {
  if (typeof weapon === 'string') return WEAPONS[weapon];
  const row = ownRows.get(weapon) ?? rowFor(weapon.pattern, weapon.effect, weapon.cost);
  ownRows.set(weapon, row);
  return row;
}

export const isArmed = (fleet: readonly { readonly weapon?: Weapon }[]): boolean => fleet.some(({ weapon }) => weapon);

/** What a ship's muzzle flashes have told everybody. */
export interface Flash {
  /** Its place in the fleet. */
  readonly ship: number;
  /** From 1 to `MOST_FLASHES`, or 0 for a ship that keeps to a lane. */
  readonly count: number;
  /** Its middle square lies in here. */
  readonly area: Box;
}

/** How far a ship's middle square is from its first. Of two middles, the one nearer A1 counts. */
export const toMiddle = (length: number): number => (length - 1) >> 1;

/** The half, then the quarter, then the square. A middle column or row belongs to the left or top half. */
export function flashArea(middle: Coord, count: number, { width, height }: Size): Box {
  const half = (place: number, side: number) => {
    const split = Math.ceil(side / 2);
    return place < split ? ([0, split - 1] as const) : ([split, side - 1] as const);
  };
  if (count >= MOST_FLASHES) return { left: middle.x, right: middle.x, top: middle.y, bottom: middle.y };
  const [left, right] = half(middle.x, width);
  const [top, bottom] = count > 1 ? half(middle.y, height) : [0, height - 1];
  return { left, right, top, bottom };
}
