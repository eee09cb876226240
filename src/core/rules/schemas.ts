// The shapes and limits of rule sets and commands that come from outside. Whether moves are legal is for the replay.
import * as v from 'valibot';
import { NEWER } from '../formats/format';
import { LONGEST_TEXT } from '../names';
import { CHARACTERS } from './characters';
import { LEVELS, type Command } from './commands';
import { indexOf, isOnSea } from './coordinates';
import { GIFTS, OBJECTIVES, TRIGGERS, type Fittings, type Objective } from './fittings';
import type { Forces } from './forces';
import type { Layout } from './layout';
import { HEADINGS, MOVE_KINDS } from './moves';
import {
  LIMITS,
  mapOptions,
  RULE_OPTIONS,
  SHIP_IDS,
  type OptionName,
  type RuleOptions,
  type RuleSet,
} from './rule-set';
import { MOST_CHARGES, OWN_EFFECTS, PATTERN_SIDE, WEAPON_IDS } from './weapons';

export const MOST_SEATS = 4;

export const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
export const words = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));
export const listOf = <Item extends v.GenericSchema>(item: Item, least: number, most: number) =>
  v.pipe(v.array(item), v.minLength(least), v.maxLength(most));

/** Milliseconds since 1970, within what a `Date` can hold. */
export const timestamp = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

const hex = (digits: number) => v.pipe(v.string(), v.hexadecimal(), v.length(digits));

export const coord = v.object({ x: whole(0, LIMITS.side.most - 1), y: whole(0, LIMITS.side.most - 1) });
const side = whole(LIMITS.side.least, LIMITS.side.most);
export const seat = whole(0, MOST_SEATS - 1);
export const captain = v.object({
  name: words,
  level: v.nullable(v.picklist(LEVELS)),
  character: v.exactOptional(v.picklist(CHARACTERS)),
});

export const berth = v.object({ ...coord.entries, vertical: v.boolean() });

const sea = v.pipe(
  v.object({ width: side, height: side, islands: listOf(coord, 0, LIMITS.side.most ** 2) }),
  v.check(({ islands, ...size }) => islands.every((island) => isOnSea(island, size))),
  v.check(({ islands, ...size }) => new Set(islands.map((island) => indexOf(island, size))).size === islands.length),
);

const pattern = v.pipe(
  listOf(v.pipe(v.string(), v.regex(/^[x.]+$/), v.maxLength(PATTERN_SIDE)), 1, PATTERN_SIDE),
  v.check((rows) => rows.some((row) => row.includes('x')) && rows.every((row) => row.length === rows[0]?.length)),
);
const ownWeapon = v.object({
  name: words,
  pattern,
  effect: v.picklist(OWN_EFFECTS, NEWER),
  cost: whole(1, MOST_CHARGES),
});
/** An id that this version does not know comes from a newer one. */
const weapon = v.lazy((given) => (typeof given === 'string' ? v.picklist(WEAPON_IDS, NEWER) : ownWeapon));

export const weaponAim = v.object({ from: whole(0, LIMITS.ships - 1), cell: coord, heading: v.picklist(HEADINGS) });

const ship = v.object({
  id: v.exactOptional(v.picklist(SHIP_IDS)),
  name: words,
  length: whole(1, LIMITS.side.most),
  civilian: v.boolean(),
  stealth: v.boolean(),
  weapon: v.exactOptional(weapon),
});
const options = mapOptions((name) => v.union(RULE_OPTIONS[name].map((choice) => v.literal(choice)))) as unknown as {
  [Name in OptionName]: v.GenericSchema<unknown, RuleOptions[Name]>;
};

/** Enough to put a rule set's name into words. */
export const RulesNameSchema = v.object({ id: v.exactOptional(words), name: words });
export const SharedRulesSchema = v.object({
  ...RulesNameSchema.entries,
  about: words,
  ...options,
  // Rule sets from before the sonar lack it.
  sonar: v.optional(options.sonar, false),
});

export const RuleSetSchema: v.GenericSchema<unknown, RuleSet> = v.object({
  ...SharedRulesSchema.entries,
  sea,
  fleet: listOf(ship, 1, LIMITS.ships),
});

const shipNumber = whole(0, LIMITS.ships - 1);
export const box = v.object(v.entriesFromList(['left', 'top', 'right', 'bottom'], coord.entries.x));
const perk = v.object({
  id: words,
  on: v.picklist(TRIGGERS, NEWER),
  gives: v.picklist(GIFTS, NEWER),
  amount: whole(1, MOST_CHARGES),
});
const MOST_PERKS = 40;

export const FittingsSchema: v.GenericSchema<unknown, Fittings> = v.object({
  options: v.exactOptional(
    v.object({ shots: v.exactOptional(options.shots), hitsNameShip: v.exactOptional(options.hitsNameShip) }),
  ),
  perks: v.exactOptional(listOf(perk, 0, MOST_PERKS)),
  discount: v.exactOptional(whole(-MOST_CHARGES, MOST_CHARGES)),
  isFlashless: v.exactOptional(v.boolean()),
  outlivesShips: v.exactOptional(v.boolean()),
  lanes: v.exactOptional(listOf(v.object({ ship: shipNumber, area: box }), 0, LIMITS.ships)),
});

export const ObjectiveSchema: v.GenericSchema<unknown, Objective> = v.object({
  kind: v.picklist(OBJECTIVES, NEWER),
  sink: v.exactOptional(v.object({ ships: listOf(shipNumber, 1, LIMITS.ships), count: whole(1, LIMITS.ships) })),
  limit: v.exactOptional(v.object({ seat: whole(0, 1), turns: whole(1, LIMITS.side.most ** 2) })),
});

export const ForcesSchema: v.GenericSchema<unknown, Forces> = v.object({
  sea,
  fleet: listOf(ship, 0, LIMITS.ships),
  moves: listOf(v.picklist(MOVE_KINDS, NEWER), 0, MOVE_KINDS.length),
  fittings: v.exactOptional(FittingsSchema),
});

export const LayoutSchema: v.GenericSchema<unknown, Layout> = listOf(berth, 1, LIMITS.ships);

export const MOST_REMEMBERED = 999;
const remembered = v.exactOptional(whole(0, MOST_REMEMBERED));

/** A kind that this version does not know comes from a newer one. */
export const CommandSchema: v.GenericSchema<unknown, Command> = v.variant(
  'kind',
  [
    v.object({
      kind: v.picklist(['place', 'redeal']),
      seat,
      layout: LayoutSchema,
      pledge: v.exactOptional(v.object({ salt: hex(32), fingerprint: hex(64) })),
    }),
    v.object({ kind: v.literal('fire'), seat, target: seat, cells: listOf(coord, 1, LIMITS.ships), remembered }),
    v.object({ kind: v.literal('time-out'), seat, target: seat, cells: listOf(coord, 1, LIMITS.ships) }),
    v.object({ kind: v.literal('scan'), seat, target: seat, cell: coord, remembered }),
    v.object({
      kind: v.literal('weapon'),
      seat,
      target: seat,
      ...weaponAim.entries,
      cells: listOf(coord, 0, LIMITS.ships),
      remembered,
    }),
    v.object({ kind: v.picklist(['resign', 'hint', 'bell']), seat }),
    v.object({ kind: v.literal('seat-change'), seat, captain }),
  ],
  ({ expected, input }) => (expected !== 'Object' && typeof input === 'string' ? NEWER : ''),
);
