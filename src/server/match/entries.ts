// The stored form of a match: a log of all that has happened in it, rematches included.
// Whatever chance decided is written into the entry.
import * as v from 'valibot';
import { CommandSchema, RuleSetSchema, whole, words } from '../../core/rules/schemas';

/** Version 2 only adds to version 1: `isHeld`, and the entry `start`. */
export const STORED_VERSION = 2;

/** `at` is the date, by the system's clock. `clock` is the match clock, by which deadlines fall. */
const stamp = { at: v.number(), clock: v.number() };
const seat = whole(0, 1);
/** `isHeld`: a captain is away as this timed game begins, so its clocks wait for a `start`. */
const game = v.object({ id: words, starter: seat, isHeld: v.optional(v.boolean()) });

/** `hash` is that of the seat's token. */
export const PlayerSchema = v.object({ hash: v.string(), name: words });

export const OpeningSchema = v.object({
  version: whole(1, STORED_VERSION),
  ...stamp,
  rules: RuleSetSchema,
  isTimed: v.boolean(),
  host: PlayerSchema,
});

export const EntrySchema = v.variant('kind', [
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
  /** It also resigns a game under way. */
  v.object({ kind: v.literal('leave'), ...stamp, seat }),
]);

export type Player = v.InferOutput<typeof PlayerSchema>;
export type NewGame = v.InferOutput<typeof game>;
export type Opening = v.InferOutput<typeof OpeningSchema>;
export type Entry = v.InferOutput<typeof EntrySchema>;

type Unstamped<Stamped> = Stamped extends unknown ? Omit<Stamped, keyof typeof stamp> : never;
/** An entry that has been decided on, and is yet to be stored. */
export type NewEntry = Unstamped<Entry>;
export type MatchSettings = Pick<Opening, 'rules' | 'isTimed' | 'host'>;
