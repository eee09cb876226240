// A rule set is everything that makes one variant differ from another, as plain data.
import type { Coord, Size } from './coordinates';
import type { Weapon } from './weapons';

export interface Sea extends Size {
  readonly islands: readonly Coord[];
}

export const SHIP_IDS = [
  'carrier',
  'battleship',
  'cruiser',
  'submarine',
  'destroyer',
  'patrol-boat',
  'clipper',
  'dinghy',
  // Only on party maps
  'freighter',
  'grey-wolf',
  'ketch',
  'leviathan',
  'schooner',
  'sea-wolf',
  'sloop',
  'tender',
] as const;
export type ShipId = (typeof SHIP_IDS)[number];

export interface ShipClass {
  /** The built-in ship that it is, or is drawn as. */
  readonly id?: ShipId;
  /** As a player typed it. Empty for a ship that goes by its id: use `shipName`. */
  readonly name: string;
  readonly length: number;
  /** Sinks at the first hit. */
  readonly civilian: boolean;
  /** Never registers on a scan, or under a flare. */
  readonly stealth: boolean;
  readonly weapon?: Weapon;
}

/** The sides of a sea in squares, the ships in a fleet, and text in characters. */
export const LIMITS = {
  side: { least: 2, most: 100 },
  ships: 50,
  name: 60,
  shipName: 32,
  weaponName: 24,
  about: 240,
} as const;

export const SHOT_RULES = ['one', 'salvo', 'again-on-hit'] as const;

/** A rule set's switches, each with its choices and the default first. Schemas, files and presets all follow this. */
export const RULE_OPTIONS = {
  shipsMayTouch: [true, false],
  shots: SHOT_RULES,
  hitsNameShip: [false, true],
  scan: [false, true],
  sonar: [false, true],
} as const;
export type OptionName = keyof typeof RULE_OPTIONS;
export type RuleOptions = { readonly [Name in OptionName]: (typeof RULE_OPTIONS)[Name][number] };
export const OPTION_NAMES = Object.keys(RULE_OPTIONS) as OptionName[];

/** Builds a value for each switch. */
export const mapOptions = <T>(valueOf: (name: OptionName) => T) =>
  Object.fromEntries(OPTION_NAMES.map((name) => [name, valueOf(name)])) as Record<OptionName, T>;

export const DEFAULT_OPTIONS = mapOptions((name) => RULE_OPTIONS[name][0]) as RuleOptions;
export const optionsOf = (rules: RuleOptions) => mapOptions((name) => rules[name]) as RuleOptions;

/** What holds for every seat of a game. */
export interface SharedRules extends RuleOptions {
  /** The preset or built-in party map that it is. */
  readonly id?: string;
  /** As a player typed them. Both are empty for a built-in one: use `rulesName` and `rulesAbout`. */
  readonly name: string;
  readonly about: string;
}

/** Its sea and fleet are those of every seat that has none of its own. */
export interface RuleSet extends SharedRules {
  readonly sea: Sea;
  readonly fleet: readonly ShipClass[];
}

/** The part of a rule set that decides where ships can lie. */
export type PlacingRules = Pick<RuleSet, 'sea' | 'fleet' | 'shipsMayTouch'>;

/** Equal for rules under which the same layouts are legal. */
export function placingKey({ sea, fleet, shipsMayTouch }: PlacingRules): string {
  const islands = sea.islands.map(({ x, y }) => y * sea.width + x);
  return `${sea.width}x${sea.height} ${islands.join()} ${fleet.map((ship) => ship.length).join()} ${shipsMayTouch}`;
}

/** How many hits sink a ship of this class. */
export function fullHealth(ship: ShipClass): number {
  return ship.civilian ? 1 : ship.length;
}
