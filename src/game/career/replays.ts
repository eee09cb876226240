// Replays: finished duels, one sealed key each. They stay until the player deletes them.
// Takes finished games; gives the list, newest first, and a record to watch.

import * as v from 'valibot';
import { at } from '../../core/lists';
import { makeRecordFile } from '../../core/match/record-file';
import { replay, replayView } from '../../core/match/replay';
import { done, type Refusal, type Result } from '../../core/result';
import { otherSeat } from '../../core/rules/commands';
import type { GameRecord } from '../../core/rules/record';
import { RecordSchema, timestamp } from '../../core/rules/schemas';
import type { View } from '../../core/rules/view';
import type { Platform } from '../platform/platform';
import { plain } from '../storage/codec';
import { Collection, type Stored } from '../storage/collection';
import { IV_BYTES, seal, sha256, unsealAs } from '../storage/seal';
import type { Store } from '../storage/store';

/** Only the record is sealed, so listing them unseals nothing. */
const StoredSchema = v.object({
  date: timestamp,
  winner: v.string(),
  loser: v.string(),
  rulesName: v.string(),
  record: v.string(),
});

type Replay = v.InferOutput<typeof StoredSchema>;
export type ReplayEntry = Stored<Replay>;

export class Replays {
  private readonly stored: Collection<Replay>;

  constructor(
    store: Store,
    private readonly platform: Pick<Platform, 'randomHex'>,
  ) {
    this.stored = new Collection(store, { prefix: 'replay/', codec: plain({ schema: StoredSchema, migrations: [] }) });
  }

  /** Why the last list may have missed something. */
  get fault(): Refusal | null {
    return this.stored.fault;
  }

  /** Newest first. */
  async list(): Promise<ReplayEntry[]> {
    const dateOf = ({ value }: ReplayEntry) => (value.ok ? value.value.date : 0);
    await this.stored.refresh();
    return this.stored.entries.toSorted((a, b) => dateOf(b) - dateOf(a));
  }

  /** `view` is the game's last. A game that is here already stays as it is. */
  keep(record: GameRecord, { winner, captains, rules }: View, date: number, id = record.header.id): Promise<Result> {
    const [won, lost] = [at(captains, winner ?? 0).name, at(captains, otherSeat(winner ?? 0)).name];
    const sealed = seal(record, this.platform.randomHex(IV_BYTES));
    const kept = { date, winner: won, loser: lost, rulesName: rules.name, record: sealed };
    return this.stored.update(id, (there) => there ?? kept);
  }

  /** A file can claim any game's id, so it is kept under a name that comes from what it holds. */
  async import(record: GameRecord, date: number): Promise<Result> {
    const file = makeRecordFile(record);
    const there = await this.stored.read(record.header.id);
    const own = there.ok && there.value && unsealAs(there.value.record, RecordSchema);
    if (own && own.ok && makeRecordFile(own.value) === file) return done;
    const view = replayView(record, 'public');
    return view.ok ? this.keep(record, view.value, date, `imported-${sha256(file).slice(0, 24)}`) : view;
  }

  remove(id: string): Promise<Result> {
    return this.stored.remove(id);
  }
}

export function openReplay({ value: stored }: ReplayEntry): Result<GameRecord> {
  if (!stored.ok) return stored;
  const record = unsealAs(stored.value.record, RecordSchema);
  if (!record.ok) return record;
  const replayed = replay(record.value);
  return replayed.ok ? record : replayed;
}
