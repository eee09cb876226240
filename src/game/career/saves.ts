// The stored games, one key each. A game has one save, which only moves forward, also across tabs.
import { done, ok, refuse, type Refusal, type Result } from '../../core/result';
import type { GameRecord } from '../../core/rules/record';
import type { Platform } from '../platform/platform';
import { isStorageFault } from '../storage/backend';
import { plain } from '../storage/codec';
import { Collection } from '../storage/collection';
import { IV_BYTES, seal } from '../storage/seal';
import type { KeyStore } from '../storage/store';
import type { Guard } from '../storage/write-queue';
import {
  furtherSave,
  packSave,
  SAVE_FORMAT,
  stepsIn,
  unsealHead,
  unsealSave,
  type SaveHead,
  type SaveNote,
  type StoredSave,
  type Unsealed,
} from './save-format';
import { SaveIndex } from './save-index';

const PREFIX = 'save/';
/** More saves than this that are not in the index, as after an upgrade, are opened behind the title screen. */
const MOST_AWAITED = 20;
const CODEC = plain(SAVE_FORMAT);

export interface SaveEntry {
  readonly id: string;
  /** A refusal for a save that is damaged or too new. */
  readonly head: Result<SaveHead>;
  readonly isOnlyInMemory: boolean;
}

/** One tab's hold on a game's save. It is updated with each write. */
export interface Bookmark {
  readonly id: string;
  /** Begins each stamp that is made under this bookmark. */
  readonly writer: string;
  /** Refuses once the game has gone on, or has ended, in another tab. */
  readonly guard: Guard;
  stored: StoredSave | null;
  steps: number;
}

export interface OpenedSave extends Unsealed {
  readonly bookmark: Bookmark;
}

export class Saves {
  /** As of the last `refresh`. */
  ids: readonly string[] = [];
  /** The one played last, as of the last `refresh`. */
  latest: SaveEntry | null = null;
  /** The game that this tab is playing. */
  running: string | null = null;
  private readonly stored: Collection<StoredSave>;
  private readonly index: SaveIndex;
  private isIndexing = false;

  constructor(
    private readonly store: KeyStore,
    private readonly platform: Pick<Platform, 'randomHex'>,
  ) {
    this.stored = new Collection(store, { prefix: PREFIX, codec: CODEC, merge: furtherSave });
    this.index = new SaveIndex(store);
  }

  /** Why the last `list` may have missed something. */
  get fault(): Refusal | null {
    return this.stored.fault;
  }

  /** Opens only the latest save. What storage will not list just now stays as it was last seen. */
  async refresh(): Promise<void> {
    const [{ keys, fault }, ended] = await Promise.all([this.stored.ids(), this.index.endedIds()]);
    // The page closed between a game's end and the removal of its save.
    for (const id of keys) if (ended.includes(id)) void this.stored.remove(id);
    this.ids = [...new Set([...keys, ...(fault ? this.ids : [])])].filter((id) => !ended.includes(id));
    const unknown = await this.index.unknown(this.ids);
    if (unknown.length <= MOST_AWAITED) return this.findLatest(unknown);
    if (!this.isIndexing) void this.findLatest(unknown).finally(() => (this.isIndexing = false));
    this.isIndexing = true;
    await this.findLatest([]);
  }

  /** Opens the saves that the index does not know, one at a time so that the page stays free. */
  private async findLatest(unknown: readonly string[]): Promise<void> {
    const found = new Map<string, SaveEntry>();
    for (const id of unknown) {
      const entry = await this.entry(id);
      if (entry) found.set(id, entry);
    }
    const times = [...found].map(([id, { head }]): [string, number] => [id, head.ok ? head.value.savedAt : 0]);
    this.index.learn(times, this.ids);
    const latest = this.index.latest(this.ids);
    this.latest = latest === undefined ? null : (found.get(latest) ?? (await this.entry(latest)));
  }

  /** Opens the head of every save. */
  async list(): Promise<SaveEntry[]> {
    await this.refresh();
    await this.stored.refresh();
    return this.stored.entries
      .filter(({ id }) => this.ids.includes(id))
      .map(({ id, value, isOnlyInMemory }) => ({
        id,
        head: value.ok ? unsealHead(value.value) : value,
        isOnlyInMemory,
      }));
  }

  /** `null` if there is no such save, or storage will not give it up just now. */
  async entry(id: string): Promise<SaveEntry | null> {
    const save = await this.read(id);
    if (isStorageFault(save) || (!save.ok && save.code === 'save-gone')) return null;
    return { id, head: save.ok ? unsealHead(save.value) : save, isOnlyInMemory: this.stored.isOnlyInMemory(id) };
  }

  async open(id: string): Promise<Result<OpenedSave>> {
    const save = await this.read(id);
    if (!save.ok) return save;
    const game = unsealSave(save.value);
    return game.ok
      ? ok({
          ...game.value,
          bookmark: this.bookmark(id, save.value, stepsIn(game.value.record.entries.length, game.value)),
        })
      : game;
  }

  /** For a new game, or for one that has been opened. */
  bookmark(id: string, opened: StoredSave | null = null, steps = 0): Bookmark {
    const writer = this.platform.randomHex(8);
    const guard: Guard = async (stored) => {
      // A save that has simply vanished, as when site data is cleared, is written again.
      if (stored === null) return (await this.index.endedIds()).includes(id) ? refuse('overtaken') : done;
      const now = CODEC.decode(stored);
      const isOwn = now.ok
        ? now.value.stamp === opened?.stamp || now.value.stamp.startsWith(writer)
        : now.code === 'damaged';
      return isOwn ? done : refuse('overtaken');
    };
    return { id, writer, guard, stored: opened, steps };
  }

  async write(
    record: GameRecord,
    note: SaveNote,
    bookmark: Bookmark,
    earlier: readonly GameRecord[] = [],
  ): Promise<Result> {
    const { randomHex } = this.platform;
    const { id, writer, guard, stored } = bookmark;
    const steps = stepsIn(record.entries.length, note);
    const stamp = stored && bookmark.steps === steps ? stored.stamp : writer + randomHex(4);
    bookmark.stored = packSave(record, note, stamp, stored, (data) => seal(data, randomHex(IV_BYTES)), earlier);
    bookmark.steps = steps;
    const written = await this.stored.write(id, bookmark.stored, guard);
    if (written.ok) await this.index.markPlayed(id, note.savedAt);
    return written;
  }

  /** Ends a game that this tab is playing, unless another tab has gone on with it. */
  async finish({ id, guard, stored }: Bookmark): Promise<Result> {
    if (!stored) return done;
    const now = await this.store.read(PREFIX + id);
    const isOwn = now.ok ? await guard(now.value) : done;
    return isOwn.ok ? this.remove(id) : isOwn;
  }

  /** Once a game is marked as ended its save is never listed, so either write is enough. */
  async remove(id: string): Promise<Result> {
    this.ids = this.ids.filter((other) => other !== id);
    if (this.latest?.id === id) this.latest = null;
    const [marked, removed] = await Promise.all([this.index.markEnded(id), this.stored.remove(id)]);
    return marked.ok ? marked : removed;
  }

  /** Counts a change as under way while it still waits for an earlier one. */
  track(change: Promise<Result>): Promise<Result> {
    return this.store.track(change);
  }

  private async read(id: string): Promise<Result<StoredSave>> {
    const save = await this.stored.read(id);
    if (!save.ok) return save;
    return save.value ? ok(save.value) : refuse('save-gone');
  }
}
