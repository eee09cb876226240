// One kind of stored thing, with a key for each: lists, reads, writes and deletes them.
// An entry that is damaged or too new is listed as such and left alone, and a failed listing forgets nothing.
import { done, ok, type Refusal, type Result } from '../../core/result';
import { isStorageFault } from './backend';
import type { Codec } from './codec';
import type { Merge } from './spare';
import type { KeyList, KeyStore } from './store';
import type { Guard } from './write-queue';

export interface Stored<T> {
  /** Its key, without the collection's prefix. */
  readonly id: string;
  /** A refusal for one that is damaged or too new. */
  readonly value: Result<T>;
  readonly isOnlyInMemory: boolean;
}

export interface CollectionPlan<T> {
  readonly prefix: string;
  readonly codec: Codec<T>;
  /** Entries are changed by edits that can take something away. */
  readonly isEdited?: boolean;
  /** Makes one of an entry that is in both the main storage and the spare. By default the spare's stands. */
  readonly merge?: (main: T, spare: T) => T;
}

export class Collection<T> {
  /** As of the last `refresh`. */
  entries: readonly Stored<T>[] = [];
  /** Why the last reading of all entries may have missed something. */
  fault: Refusal | null = null;
  /** By id, so that an unchanged sealed entry is opened only once. */
  private readonly decoded = new Map<string, { readonly stored: unknown; readonly value: Result<T> }>();

  constructor(
    private readonly store: KeyStore,
    private readonly plan: CollectionPlan<T>,
  ) {
    const { prefix, codec, merge = (_, spare) => spare } = plan;
    const mergeStored: Merge = (main, spare) => {
      const [first, second] = [codec.decode(main), codec.decode(spare)];
      if (!first.ok) return first;
      return second.ok ? ok(codec.encode(merge(first.value, second.value))) : second;
    };
    store.mergeWith(prefix, mergeStored, plan.isEdited ?? false);
  }

  /** The entries that could be read. */
  get values(): T[] {
    return this.entries.flatMap(({ value }) => (value.ok ? [value.value] : []));
  }

  /** Why the others could not be. */
  get unreadable(): Refusal[] {
    return this.entries.flatMap(({ value }) => (value.ok ? [] : [value]));
  }

  /** Lists the ids, and reads no entry. */
  async ids(): Promise<KeyList> {
    const { prefix } = this.plan;
    const { keys, fault } = await this.store.keys(prefix);
    return { keys: keys.map((key) => key.slice(prefix.length)), fault };
  }

  /** Reads every entry again. One that storage will not give up just now stays as it was last seen. */
  async refresh(): Promise<void> {
    this.entries = await this.readAll();
  }

  /** Leaves `entries` as they are, for a collection that is too large to stay in memory. */
  async readAll(): Promise<Stored<T>[]> {
    const listed = await this.ids();
    const known = new Map(this.entries.map(({ id, value }) => [id, value]));
    const ids = [...new Set([...listed.keys, ...(listed.fault ? known.keys() : [])])];
    const reads = await Promise.all(ids.map(async (id) => [id, await this.store.read(this.keyOf(id))] as const));
    this.fault = listed.fault ?? reads.map(([, read]) => read).find(isStorageFault) ?? null;
    return reads.flatMap(([id, read]) => {
      const value = isStorageFault(read) ? (known.get(id) ?? this.held(id)) : this.decodeRead(id, read);
      return value ? [{ id, value, isOnlyInMemory: this.isOnlyInMemory(id) }] : [];
    });
  }

  /** `null` if there is no such entry. */
  async read(id: string): Promise<Result<T | null>> {
    const read = await this.store.read(this.keyOf(id));
    return (isStorageFault(read) && this.held(id)) || (this.decodeRead(id, read) ?? ok(null));
  }

  /** Reads an entry as it lies in storage, here or elsewhere. */
  decode(stored: unknown): Result<T> {
    return this.plan.codec.decode(stored);
  }

  isOnlyInMemory(id: string): boolean {
    return this.store.isOnlyInMemory(this.keyOf(id));
  }

  /** A guard of the caller's own replaces the usual one, which protects an entry from a newer version. */
  write(id: string, value: T, guard: Guard = this.isNotNewer): Promise<Result> {
    return this.store.write(this.keyOf(id), this.plan.codec.encode(value), guard);
  }

  /** Edits an entry as it is when the write is made. An edit may run more than once, and must then change no more. */
  update(id: string, edit: (stored: T | null) => T): Promise<Result> {
    const { codec } = this.plan;
    return this.store.update(this.keyOf(id), (stored) => {
      const before = stored === null ? ok(null) : codec.decode(stored);
      if (!before.ok) return before;
      const after = edit(before.value);
      return ok(after === before.value ? stored : codec.encode(after));
    });
  }

  remove(id: string): Promise<Result> {
    this.entries = this.entries.filter((entry) => entry.id !== id);
    this.decoded.delete(id);
    return this.store.write(this.keyOf(id), null);
  }

  /** Removes every entry, readable or not. */
  async clear(): Promise<Result> {
    const { keys, fault } = await this.ids();
    if (fault && fault.code !== 'storage-blocked') return fault;
    const removals = await Promise.all(keys.map((id) => this.remove(id)));
    return removals.find((removal) => !removal.ok) ?? done;
  }

  private readonly isNotNewer: Guard = (stored) => {
    const value = stored === null ? done : this.plan.codec.decode(stored);
    return !value.ok && value.code === 'newer-version' ? value : done;
  };

  private keyOf(id: string): string {
    return this.plan.prefix + id;
  }

  private held(id: string): Result<T> | null {
    return this.decodeRead(id, ok(this.store.held(this.keyOf(id))));
  }

  private decodeRead(id: string, read: Result<unknown>): Result<T> | null {
    if (!read.ok) return read;
    const stored = read.value;
    if (stored === null) return null;
    if (typeof stored !== 'string') return this.plan.codec.decode(stored);
    const last = this.decoded.get(id);
    if (last?.stored === stored) return last.value;
    const value = this.plan.codec.decode(stored);
    this.decoded.set(id, { stored, value });
    return value;
  }
}
