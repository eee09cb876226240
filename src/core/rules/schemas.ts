// Schemas: the shape and limits of rule sets and records that come from storage or from a file.
// Takes nothing; gives valibot schemas. Whether a record's moves are legal is for the replay to say.
import * as v from 'valibot';
import { LONGEST_TEXT } from '../names';
import { LEVELS, type Command } from './commands';
import { indexOf, isOnSea } from './coordinates';
import type { Layout } from './layout';
import { PARTY_MODES, RECORD_VERSION, type GameRecord } from './record';
import { LIMITS, SHOT_RULES, type RuleSet } from './rule-set';

const MOST_SEATS = 4;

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
export const captain = v.object({ name: words, level: v.nullable(v.picklist(LEVELS)) });

export const berth = v.object({ ...coord.entries, vertical: v.boolean() });

const sea = v.pipe(
  v.object({ width: side, height: side, islands: listOf(coord, 0, LIMITS.side.most ** 2) }),
  v.check(({ islands, ...size }) => islands.every((island) => isOnSea(island, size))),
  v.check(({ islands, ...size }) => new Set(islands.map((island) => indexOf(island, size))).size === islands.length),
);

export const RuleSetSchema: v.GenericSchema<unknown, RuleSet> = v.object({
  name: words,
  about: words,
  sea,
  fleet: listOf(
    v.object({ name: words, length: whole(1, LIMITS.side.most), civilian: v.boolean(), stealth: v.boolean() }),
    1,
    LIMITS.ships,
  ),
  shipsMayTouch: v.boolean(),
  shots: v.picklist(SHOT_RULES),
  hitsNameShip: v.boolean(),
  scan: v.boolean(),
});

export const HeaderSchema = v.pipe(
  v.object({
    id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
    version: v.literal(RECORD_VERSION),
    rules: RuleSetSchema,
    seats: listOf(captain, 2, MOST_SEATS),
    starter: seat,
    lives: whole(1, 99),
    seeded: v.boolean(),
    party: v.exactOptional(v.object({ mode: v.picklist(PARTY_MODES) })),
  }),
  v.check(({ starter, seats }) => starter < seats.length),
);

export const LayoutSchema: v.GenericSchema<unknown, Layout> = listOf(berth, 1, LIMITS.ships);

export const MOST_REMEMBERED = 999;
const remembered = v.exactOptional(whole(0, MOST_REMEMBERED));

export const CommandSchema: v.GenericSchema<unknown, Command> = v.variant('kind', [
  v.object({
    kind: v.picklist(['place', 'redeal']),
    seat,
    layout: LayoutSchema,
    pledge: v.exactOptional(v.object({ salt: hex(32), fingerprint: hex(64) })),
  }),
  v.object({ kind: v.literal('fire'), seat, target: seat, cells: listOf(coord, 1, LIMITS.ships), remembered }),
  v.object({ kind: v.literal('time-out'), seat, target: seat, cells: listOf(coord, 1, LIMITS.ships) }),
  v.object({ kind: v.literal('scan'), seat, target: seat, cell: coord, remembered }),
  v.object({ kind: v.picklist(['resign', 'hint', 'bell']), seat }),
  v.object({ kind: v.literal('seat-change'), seat, captain }),
]);

export const RecordSchema: v.GenericSchema<unknown, GameRecord> = v.object({
  header: HeaderSchema,
  entries: v.array(CommandSchema),
});
