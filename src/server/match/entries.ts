// The stored form of a match: a log of all that has happened in it, rematches included.
// Whatever chance decided is written into the entry.
import * as v from 'valibot';
import type { Format, Migration } from '../../core/formats/format';
import { CHARACTERS } from '../../core/rules/characters';
import { rulesWithIds } from '../../core/rules/record-format';
import { CommandSchema, RuleSetSchema, whole, words } from '../../core/rules/schemas';

/** `at` is the date, by the system's clock. `clock` is the match clock, by which deadlines fall. */
const stamp = { at: v.number(), clock: v.number() };
const seat = whole(0, 1);
/** `isHeld`: a captain is away as this timed game begins, so its clocks wait for a `start`. */
const game = v.object({ id: words, starter: seat, isHeld: v.optional(v.boolean()) });

/** `hash` is that of the seat's token. */
export const PlayerSchema = v.object({ hash: v.string(), name: words, character: v.optional(v.picklist(CHARACTERS)) });

const OpeningSchema = v.object({
  ...stamp,
  rules: RuleSetSchema,
  isTimed: v.boolean(),
  host: PlayerSchema,
});

const EntrySchema = v.variant('kind', [
  v.object({
    kind: v.literal('move'),
    ...stamp,
    command: CommandSchema,
    forfeit: v.optional(v.picklist(['time-outs', 'absence'])),
  }),
  v.object({ kind: v.literal('join'), ...stamp, guest: PlayerSchema, game }),
  /** The first wish for a rematch. The second is the `rematch`. */
  v.object({ kind: v.literal('wish'), ...stamp, seat }),
  v.object({ kind: v.literal('rematch'), ...stamp, game }),
  /** The clocks of the present game run from now. */
  v.object({ kind: v.literal('start'), ...stamp }),
  /** The seat has a new token, whose hash this is. */
  v.object({ kind: v.literal('transfer'), ...stamp, seat, hash: v.string() }),
  /** It also resigns a game under way. */
  v.object({ kind: v.literal('leave'), ...stamp, seat }),
]);

export type Player = v.InferOutput<typeof PlayerSchema>;
export type NewGame = v.InferOutput<typeof game>;
export type Opening = v.InferOutput<typeof OpeningSchema>;
export type Entry = v.InferOutput<typeof EntrySchema>;

/** Each line has its own version, since a log that one release began is continued by the next. */
const migrations: readonly Migration[] = [
  // Pages of protocol 1 must be reloaded by hand after an upgrade, and a clock would not wait for that.
  (line) => ('rules' in line ? { ...line, rules: rulesWithIds(line.rules), isTimed: false } : line),
];

/** A log's first line. */
export const OPENING_FORMAT: Format<Opening> = { schema: OpeningSchema, migrations };
/** Every other line. */
export const ENTRY_FORMAT: Format<Entry> = { schema: EntrySchema, migrations };

type Unstamped<Stamped> = Stamped extends unknown ? Omit<Stamped, keyof typeof stamp> : never;
/** An entry that has been decided on, and is yet to be stored. */
export type NewEntry = Unstamped<Entry>;
export type MatchSettings = Pick<Opening, 'rules' | 'isTimed' | 'host'>;
