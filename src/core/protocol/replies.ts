// Schemas for the server's answers and news. Each holds one viewer's knowledge and no token.
// An answer is `{ ok: true, value }` or a refusal.

import * as v from 'valibot';
import { CHARACTERS } from '../rules/characters';
import { RecordSchema } from '../rules/record-format';
import { LayoutSchema, listOf, RuleSetSchema, whole, words } from '../rules/schemas';
import { eventsFit } from './fitting';
import { CodeSchema, type RequestName } from './requests';
import { EMOTES } from './terms';
import { EventSchema, seat, ViewSchema } from './view-schemas';

const count = whole(0, Number.MAX_SAFE_INTEGER);
/** Time left as the message is sent, since the two clocks need not agree. `null` where none runs. */
const msLeft = v.nullable(v.number());

const TableSchema = v.object({
  /** One, until the guest has come. */
  seats: listOf(
    v.object({
      name: words,
      /** Where the captain has picked one. */
      character: v.exactOptional(v.picklist(CHARACTERS)),
      presence: v.picklist(['here', 'away', 'left']),
      /** In a row. */
      timeOuts: count,
      /** Until absence loses the game. */
      forfeitMs: msLeft,
      wantsRematch: v.boolean(),
      /** Games won in this match. */
      wins: count,
    }),
    1,
    2,
  ),
  isTimed: v.boolean(),
  watchers: count,
  /** To place, or for the turn. */
  clockMs: msLeft,
  /** Why the loser gave the game up, if they did. */
  forfeit: v.nullable(v.picklist(['resigned', 'time-outs', 'absence'])),
});

const GameSchema = v.object({
  id: words,
  /** How many moves it has had. */
  number: count,
  view: ViewSchema,
  /** Those of the move that this snapshot is news of, if any. */
  events: v.array(EventSchema),
  /** The viewer's own, until they have placed. */
  draft: v.nullable(LayoutSchema),
  /** Once it is over. */
  record: v.nullable(RecordSchema),
});

const snapshotShape = v.object({
  code: CodeSchema,
  rules: RuleSetSchema,
  /** `null` for a watcher. */
  seat: v.nullable(seat),
  table: TableSchema,
  /** `null` until the guest has come. */
  game: v.nullable(GameSchema),
});

const SnapshotSchema = v.pipe(
  snapshotShape,
  v.check(({ game, table }) => !game || (table.seats.length === 2 && eventsFit(game.events, game.view))),
);

const OperationSchema = v.variant('op', [
  v.object({ op: v.picklist(['add', 'replace']), path: words, value: v.unknown() }),
  v.object({ op: v.literal('remove'), path: words }),
]);

/** A turn after which the battle goes on: only what has changed. `patchView` makes the next view of it. */
const TurnSchema = v.object({
  game: words,
  number: count,
  events: v.array(EventSchema),
  patch: v.array(OperationSchema),
  clockMs: msLeft,
});

const nothing = v.unknown();

export const ANSWERS = {
  invite: SnapshotSchema,
  join: SnapshotSchema,
  /** A code if this token has been paired, and `null` while it waits. */
  queue: v.object({ code: v.nullable(CodeSchema) }),
  attend: SnapshotSchema,
  transfer: SnapshotSchema,
  look: SnapshotSchema,
  /** Given only once the move is stored, and after its news has been sent. */
  move: v.object({ number: count }),
  draft: nothing,
  emote: nothing,
  rematch: nothing,
  pulse: v.object({ game: v.nullable(words), number: count, table: TableSchema }),
  leave: nothing,
} satisfies Record<RequestName, v.GenericSchema>;

export const NEWS = {
  /** A game has begun, a fleet has been placed, or the game has ended. */
  snapshot: SnapshotSchema,
  turn: TurnSchema,
  table: TableSchema,
  emote: v.object({ seat, emote: v.picklist(EMOTES) }),
  /** To whoever waits in the queue: `attend` this match. */
  matched: v.object({ code: CodeSchema }),
  /** The seat has moved to another token, and this connection no longer attends. */
  unseated: nothing,
};

export type Table = v.InferOutput<typeof TableSchema>;
export type Snapshot = v.InferOutput<typeof SnapshotSchema>;
export type GameSnapshot = v.InferOutput<typeof GameSchema>;
export type Turn = v.InferOutput<typeof TurnSchema>;
export type Answer<Name extends RequestName> = v.InferOutput<(typeof ANSWERS)[Name]>;
export type NewsName = keyof typeof NEWS;
export type News<Name extends NewsName> = v.InferOutput<(typeof NEWS)[Name]>;
