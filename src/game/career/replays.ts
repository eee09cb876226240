// Replays: finished games, one sealed key each. They stay until the player deletes them.
// Takes finished games; gives the list, newest first, and a record to watch.

import * as v from 'valibot';
import type { Format } from '../../core/formats/format';
import { makeRecordFile } from '../../core/match/record-file';
import { replay, replayView } from '../../core/match/replay';
import { done, type Refusal, type Result } from '../../core/result';
import { namingOf, withoutUsualNames } from '../../core/rules/naming';
import { lastCaptains, type GameRecord } from '../../core/rules/record';
import { captainWithId, RecordSchema, rulesNameWithId } from '../../core/rules/record-format';
import { captain, listOf, MOST_SEATS, RulesNameSchema, seat, timestamp } from '../../core/rules/schemas';
import { winnersOf, type View } from '../../core/rules/view';
import type { Platform } from '../platform/platform';
import { plain } from '../storage/codec';
import { Collection, type Stored } from '../storage/collection';
import { IV_BYTES, seal, sha256, unsealAs } from '../storage/seal';
import type { Store } from '../storage/store';

const IMPORTED = 'imported-';

/** Only the record is sealed, so listing them unseals nothing. */
const StoredSchema = v.object({
  date: timestamp,
  seats: listOf(captain, 2, MOST_SEATS),
  winners: listOf(seat, 0, MOST_SEATS),
  rules: RulesNameSchema,
  record: v.string(),
});

type Replay = v.InferOutput<typeof StoredSchema>;
export type ReplayEntry = Stored<Replay>;

const REPLAY_FORMAT: Format<Replay> = {
  schema: StoredSchema,
  migrations: [
    ({ winner, loser, rulesName: name, ...others }) => ({
      ...others,
      seats: [winner, loser].map(captainWithId),
      winners: [0],
      rules: typeof name === 'string' && rulesNameWithId(name),
    }),
  ],
};

export class Replays {
  /** Whether there is one to list, as far as is known. */
  hasAny = false;
  private readonly stored: Collection<Replay>;

  constructor(
    store: Store,
    private readonly platform: Pick<Platform, 'randomHex'>,
  ) {
    this.stored = new Collection(store, { prefix: 'replay/', codec: plain(REPLAY_FORMAT) });
  }

  /** Why the last list may have missed something. */
  get fault(): Refusal | null {
    return this.stored.fault;
  }

  /** Reads no replay, so that hundreds of them cost the title screen nothing. */
  async refresh(): Promise<void> {
    const { keys, fault } = await this.stored.ids();
    this.hasAny = keys.length > 0 || (fault !== null && this.hasAny);
  }

  /** Newest first. They stay in memory only as long as the caller keeps them. */
  async list(): Promise<ReplayEntry[]> {
    const dateOf = ({ value }: ReplayEntry) => (value.ok ? value.value.date : 0);
    return (await this.stored.readAll()).toSorted((a, b) => dateOf(b) - dateOf(a));
  }

  /** `view` is the game's last. A game that is here already stays as it is. */
  keep(record: GameRecord, view: View, date: number, id = record.header.id): Promise<Result> {
    const { rules } = view;
    const kept = {
      date,
      seats: withoutUsualNames(lastCaptains(record)),
      winners: [...winnersOf(view)],
      rules: namingOf(rules),
      record: seal(record, this.platform.randomHex(IV_BYTES)),
    };
    this.hasAny = true;
    return this.stored.update(id, (there) => there ?? kept);
  }

  /** A file can claim any game's id, so it is kept under a name that comes from what it holds. */
  async import(record: GameRecord, date: number): Promise<Result> {
    const file = makeRecordFile(record);
    const { keys } = await this.stored.ids();
    for (const id of keys.filter((key) => key.startsWith(record.header.id))) {
      const there = await this.stored.read(id);
      const own = there.ok && there.value && unsealAs(there.value.record, RecordSchema);
      if (own && own.ok && makeRecordFile(own.value) === file) return done;
    }
    const view = replayView(record, 'public');
    return view.ok ? this.keep(record, view.value, date, `${IMPORTED}${sha256(file).slice(0, 24)}`) : view;
  }

  /** The game in a replay as it lies in storage, here or elsewhere. */
  recordIn(stored: unknown): Result<GameRecord> {
    const kept = this.stored.decode(stored);
    return kept.ok ? unsealAs(kept.value.record, RecordSchema) : kept;
  }

  /** Takes in a replay from another device. A game that was played to a different end there is kept beside this one's. */
  async adopt(id: string, stored: unknown): Promise<Result> {
    const [theirs, own] = [this.stored.decode(stored), await this.stored.read(id)];
    if (!theirs.ok) return theirs;
    const there = own.ok ? own.value : null;
    if (there?.record === theirs.value.record) return done;
    if (!there && !id.startsWith(IMPORTED)) return this.stored.write(id, theirs.value);
    const record = this.recordIn(stored);
    return record.ok ? this.import(record.value, theirs.value.date) : record;
  }

  async remove(id: string): Promise<Result> {
    const removed = await this.stored.remove(id);
    await this.refresh();
    return removed;
  }
}

export function openReplay({ value: stored }: ReplayEntry): Result<GameRecord> {
  if (!stored.ok) return stored;
  const record = unsealAs(stored.value.record, RecordSchema);
  if (!record.ok) return record;
  const replayed = replay(record.value);
  return replayed.ok ? record : replayed;
}
