// Rule set: everything that makes one variant differ from another, as plain data.
// Takes nothing; gives the types and the limits that the whole engine shares.
import type { Coord, Size } from './coordinates';

export interface Sea extends Size {
  readonly islands: readonly Coord[];
}

export interface ShipClass {
  readonly name: string;
  readonly length: number;
  /** Sinks at the first hit. */
  readonly civilian: boolean;
  /** Never registers on a scan. */
  readonly stealth: boolean;
}

/** The sides of a sea in squares, the ships in a fleet, and text in characters. */
export const LIMITS = { side: { least: 2, most: 100 }, ships: 50, name: 60, shipName: 32, about: 240 } as const;

export const SHOT_RULES = ['one', 'salvo', 'again-on-hit'] as const;
export type ShotRule = (typeof SHOT_RULES)[number];

export interface RuleSet {
  readonly name: string;
  readonly about: string;
  readonly sea: Sea;
  readonly fleet: readonly ShipClass[];
  readonly shipsMayTouch: boolean;
  readonly shots: ShotRule;
  readonly hitsNameShip: boolean;
  readonly scan: boolean;
}

/** The part of a rule set that decides where ships can lie. */
export type PlacingRules = Pick<RuleSet, 'sea' | 'fleet' | 'shipsMayTouch'>;

/** How many hits sink a ship of this class. */
export function fullHealth(ship: ShipClass): number {
  return ship.civilian ? 1 : ship.length;
}

/** A plain military ship, unless traits say otherwise. */
export function shipClass(name: string, length: number, traits: Partial<ShipClass> = {}): ShipClass {
  return { name, length, civilian: false, stealth: false, ...traits };
}
