// Replays: the last fifty finished duels, one sealed key each.
// Takes finished games; gives the list, newest first, and a record to watch.

import * as v from 'valibot';
import { at } from '../../core/lists';
import { replay } from '../../core/match/replay';
import type { Result } from '../../core/result';
import type { GameRecord } from '../../core/rules/record';
import { RecordSchema, timestamp } from '../../core/rules/schemas';
import type { View } from '../../core/rules/view';
import { parseVersioned } from '../../core/versioned';
import type { Platform } from '../services';
import { IV_BYTES, seal, unsealAs } from '../storage/seal';
import type { Store } from '../storage/store';

const PREFIX = 'replay/';
const REPLAY_VERSION = 1;
const REPLAYS_KEPT = 50;

/** Only the record is sealed, so listing them unseals nothing. */
const StoredSchema = v.object({
  date: timestamp,
  winner: v.string(),
  loser: v.string(),
  rulesName: v.string(),
  record: v.string(),
});

export interface ReplayEntry {
  readonly id: string;
  /** A refusal for one that is damaged or too new. */
  readonly stored: Result<v.InferOutput<typeof StoredSchema>>;
}

export class Replays {
  constructor(
    private readonly store: Store,
    private readonly platform: Pick<Platform, 'randomHex'>,
  ) {}

  async list(): Promise<ReplayEntry[]> {
    const read = async (id: string): Promise<ReplayEntry> => {
      const value = await this.store.read(id);
      return { id, stored: value.ok ? parseVersioned(value.value, REPLAY_VERSION, StoredSchema) : value };
    };
    const dateOf = ({ stored }: ReplayEntry) => (stored.ok ? stored.value.date : 0);
    return (await Promise.all((await this.store.keys(PREFIX)).map(read))).sort((a, b) => dateOf(b) - dateOf(a));
  }

  /** `view` is the game's last. The oldest go only once the new one is safe. */
  async keep(record: GameRecord, { winner, captains, rules }: View, date: number): Promise<Result> {
    const [won, lost] = [winner ?? 0, 1 - (winner ?? 0)].map((seat) => at(captains, seat).name);
    const sealed = seal(record, this.platform.randomHex(IV_BYTES));
    const value = { version: REPLAY_VERSION, date, winner: won, loser: lost, rulesName: rules.name, record: sealed };
    const written = await this.store.write(PREFIX + record.header.id, value);
    const oldest = written.ok ? (await this.list()).filter(({ stored }) => stored.ok).slice(REPLAYS_KEPT) : [];
    await Promise.all(oldest.map(({ id }) => this.store.write(id, null)));
    return written;
  }
}

export function openReplay({ stored }: ReplayEntry): Result<GameRecord> {
  if (!stored.ok) return stored;
  const record = unsealAs(stored.value.record, RecordSchema);
  if (!record.ok) return record;
  const replayed = replay(record.value);
  return replayed.ok ? record : replayed;
}
