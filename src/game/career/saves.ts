// Saves: the stored games, one key each. A game has one save, which only moves forward, also across tabs.
// Takes records to keep and ids to end; gives the list, newest first, and a record to go on from.
import * as v from 'valibot';
import { ok, refuse, type Result } from '../../core/result';
import type { GameRecord } from '../../core/rules/record';
import type { Platform } from '../services';
import { IV_BYTES, seal } from '../storage/seal';
import type { KeyStore } from '../storage/store';
import {
  packSave,
  parseSave,
  unsealHead,
  unsealSave,
  type SaveHead,
  type SaveNote,
  type StoredSave,
  type Unsealed,
} from './save-format';

const PREFIX = 'save/';
/** The ids of the games that ended last, so that a tab which is behind cannot bring one back. */
const ENDED_KEY = 'ended-games';
const ENDED_REMEMBERED = 200;
const EndedSchema = v.object({ version: v.literal(1), ids: v.array(v.string()) });

export interface SaveEntry {
  readonly id: string;
  /** A refusal for a save that is damaged or too new. */
  readonly head: Result<SaveHead>;
  readonly isOnlyInMemory: boolean;
}

/** What one tab knows of a game's save. It is updated with each write. */
export interface Bookmark {
  stored: StoredSave | null;
  moves: number;
}

export interface OpenedSave extends Unsealed {
  readonly bookmark: Bookmark;
}

export class Saves {
  /** As of the last `refresh`. */
  list: readonly SaveEntry[] = [];

  constructor(
    private readonly store: KeyStore,
    private readonly platform: Pick<Platform, 'randomHex' | 'exclusively'>,
  ) {}

  async refresh(): Promise<void> {
    const entry = async (key: string): Promise<SaveEntry> => {
      const id = key.slice(PREFIX.length);
      const save = await this.read(id);
      return { id, head: save.ok ? unsealHead(save.value) : save, isOnlyInMemory: this.store.isOnlyInMemory(key) };
    };
    const entries = await Promise.all((await this.store.keys(PREFIX)).map(entry));
    const timeOf = ({ head }: SaveEntry) => (head.ok ? head.value.savedAt : 0);
    this.list = entries
      .filter(({ head }) => head.ok || head.code !== 'save-gone')
      .sort((a, b) => timeOf(b) - timeOf(a));
  }

  async open(id: string): Promise<Result<OpenedSave>> {
    const save = await this.read(id);
    if (!save.ok) return save;
    const game = unsealSave(save.value);
    return game.ok
      ? ok({ ...game.value, bookmark: { stored: save.value, moves: game.value.record.entries.length } })
      : game;
  }

  write(record: GameRecord, note: SaveNote, bookmark: Bookmark, earlier: readonly GameRecord[] = []): Promise<Result> {
    const { randomHex } = this.platform;
    return this.unlessOvertaken(record.header.id, bookmark, () => {
      const { stored, moves } = bookmark;
      const stamp = stored && moves === record.entries.length ? stored.stamp : randomHex(8);
      bookmark.stored = packSave(record, note, stamp, stored, (data) => seal(data, randomHex(IV_BYTES)), earlier);
      bookmark.moves = record.entries.length;
      return this.store.write(PREFIX + record.header.id, bookmark.stored);
    });
  }

  /** Ends a game that this tab is playing. `first` runs before the save goes, so that a crash between them loses nothing. */
  finish(id: string, bookmark: Bookmark, first?: () => Promise<void>): Promise<Result> {
    return this.unlessOvertaken(id, bookmark, async () => {
      await first?.();
      return bookmark.stored ? this.remove(id) : ok(undefined);
    });
  }

  async remove(id: string): Promise<Result> {
    await this.store.write(ENDED_KEY, { version: 1, ids: [...(await this.endedIds()), id].slice(-ENDED_REMEMBERED) });
    const removed = await this.store.write(PREFIX + id, null);
    this.list = this.list.filter((entry) => entry.id !== id);
    return removed;
  }

  /** Counts a change as under way while it still waits for an earlier one. */
  track(change: Promise<Result>): Promise<Result> {
    return this.store.track(change);
  }

  private unlessOvertaken(id: string, before: Bookmark, change: () => Promise<Result>): Promise<Result> {
    const guarded = this.platform.exclusively(PREFIX + id, async () => {
      const now = before.stored ? await this.read(id) : null;
      if (now?.ok ? now.value.stamp !== before.stored?.stamp : now?.code === 'newer-version')
        return refuse('overtaken');
      // A save that has simply vanished, as when site data is cleared, is written again.
      if (now && !now.ok && now.code === 'save-gone' && (await this.endedIds()).includes(id))
        return refuse('overtaken');
      return change();
    });
    return this.store.track(guarded);
  }

  private async read(id: string): Promise<Result<StoredSave>> {
    const value = await this.store.read(PREFIX + id);
    if (!value.ok) return value;
    return value.value === null ? refuse('save-gone') : parseSave(value.value);
  }

  private async endedIds(): Promise<string[]> {
    const stored = await this.store.read(ENDED_KEY);
    return stored.ok && v.is(EndedSchema, stored.value) ? stored.value.ids : [];
  }
}
