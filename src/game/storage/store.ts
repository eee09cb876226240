// Key and value storage that cannot hang, throw or forget. A change that storage does not take at once is held and
// made again, and reads see it meanwhile. While the main backend fails, changes are also kept in the spare.
import { done, ok, refuse, type Refusal, type Result } from '../../core/result';
import type { Scheduler } from '../../core/scheduler';
import { Signal } from '../../core/signal';
import type { Platform } from '../platform/platform';
import { attempt, isStorageFault, put, type Backend, type Backends } from './backend';
import { Reader } from './reader';
import { adoption, isBased, type Merge } from './spare';
import { WriteQueue, type Change, type Edit, type Guard } from './write-queue';

export interface KeyList {
  readonly keys: readonly string[];
  /** Why there may be more. */
  readonly fault: Refusal | null;
}

/** What a collection needs of a store. */
export type KeyStore = Pick<
  Store,
  'read' | 'held' | 'write' | 'update' | 'keys' | 'track' | 'isOnlyInMemory' | 'mergeWith'
>;

/** A change that refuses leaves the value as it is. */
function applied(changes: readonly Change[], stored: unknown): unknown {
  return changes.reduce((value, change) => {
    const edited = 'value' in change ? ok(change.value) : change.edit(value);
    return edited.ok ? edited.value : value;
  }, stored);
}

export class Store {
  /** The last change under way has been stored, or has been postponed. */
  readonly settled = new Signal();
  /** Storage has begun to fail, fails in another way, or works again. */
  readonly faultChanged = new Signal();
  /** A change was dropped, because what lies under its key must be left alone. */
  readonly refused = new Signal<{ readonly key: string; readonly why: Refusal }>();
  /** The spare is small, so it stands in for full storage only where little is stored and nobody can make room. */
  sparesWhenFull = false;
  private readonly main: Backend;
  private spare: Backend | undefined;
  private readonly reader: Reader;
  private readonly queue: WriteQueue;
  private readonly merges = new Map<string, Merge>();
  /** By key, for those that are changed by edits: the value last seen in the main backend. */
  private readonly lastSeen = new Map<string, unknown>();
  private readonly edited = new Set<string>();
  /** By key: the last change that the spare holds. */
  private readonly spared = new Map<string, Change>();
  private listing: Promise<Result<string[]>> | null = null;
  private changesUnderWay = 0;
  private hasAskedToKeep = false;

  constructor(
    { main, spare }: Backends,
    scheduler: Scheduler,
    private readonly platform: Pick<Platform, 'exclusively' | 'keepStorage'>,
  ) {
    [this.main, this.spare] = [main, spare];
    this.reader = new Reader(scheduler);
    this.queue = new WriteQueue(
      { commit: (change) => this.commit(change), postpone: (change, fault) => this.postpone(change, fault) },
      scheduler,
    );
    for (const part of [this.reader, this.queue]) part.faultChanged.listen(() => this.faultChanged.emit());
  }

  get isSettled(): boolean {
    return this.changesUnderWay === 0;
  }

  /** Closing the page now would lose something. */
  get hasUnsaved(): boolean {
    return this.queue.changes.some(({ key }) => this.isOnlyInMemory(key));
  }

  /** What is stored cannot be known just now. */
  get isUnreadable(): boolean {
    return this.reader.fault !== null;
  }

  /** What is wrong with storage just now. */
  get fault(): Refusal | null {
    const fault = this.queue.fault ?? this.reader.fault;
    return fault && this.named(fault);
  }

  /** Counts a change that runs behind the scenes as under way until it ends. */
  track<T>(change: Promise<T>): Promise<T> {
    this.changesUnderWay++;
    return change.finally(() => --this.changesUnderWay || this.settled.emit());
  }

  /** Says how to merge the keys that begin like this, and whether edits change them. Call it before `adoptSpare`. */
  mergeWith(prefix: string, merge: Merge, isEdited = true): void {
    this.merges.set(prefix, merge);
    if (isEdited) this.edited.add(prefix);
  }

  mergeFor(key: string): Merge | undefined {
    return [...this.merges].find(([prefix]) => key.startsWith(prefix))?.[1];
  }

  /** Moves whatever earlier visits left in the spare to the main backend. What cannot be merged stays there. */
  async adoptSpare(): Promise<void> {
    const { spare } = this;
    const keys = spare && (await attempt(() => spare.keys()));
    if (!spare || !keys?.ok) return void (this.spare = undefined);
    for (const key of keys.value) {
      const found = await attempt(() => spare.getItem(key));
      const merge = this.mergeFor(key);
      if (!found.ok || !merge) continue;
      const change: Change = { key, edit: adoption(found.value, merge) };
      if (isBased(found.value)) this.lastSeen.set(key, found.value.base);
      this.spared.set(key, change);
      void this.add(change);
    }
  }

  /** `null` if nothing is stored under the key. */
  async read(key: string): Promise<Result<unknown>> {
    const before = this.changesTo(key);
    const isKnown = before.some((change) => 'value' in change);
    const stored = isKnown ? ok(null) : await this.reader.read(() => this.main.getItem(key));
    const changes = [...new Set([...before, ...this.changesTo(key)])];
    if (stored.ok && !changes.length) this.see(key, stored.value ?? null);
    return stored.ok ? ok(applied(changes, stored.value ?? null)) : this.named(stored);
  }

  /** What the waiting changes alone make of a key: all that is known of it while it cannot be read. */
  held(key: string): unknown {
    return applied(this.changesTo(key), null);
  }

  /** Replaces a key's value, if the guard agrees when the write is made. Writing `null` removes the key. */
  write(key: string, value: unknown, guard?: Guard): Promise<Result> {
    return this.add({ key, value, guard });
  }

  /** Changes a key's value as it is when the write is made, so that another tab's changes survive. */
  update(key: string, edit: Edit): Promise<Result> {
    return this.add({ key, edit });
  }

  isOnlyInMemory(key: string): boolean {
    const last = this.changesTo(key).at(-1);
    return last !== undefined && this.spared.get(key) !== last;
  }

  async keys(prefix: string): Promise<KeyList> {
    const before = this.queue.changes;
    // All collections are listed together, and a listing costs time for each key.
    this.listing ??= this.reader.read(() => this.main.keys()).finally(() => (this.listing = null));
    const stored = await this.listing;
    const keys = new Set(stored.ok ? stored.value : []);
    if (keys.size) this.askToKeep();
    for (const change of [...before, ...this.queue.changes])
      if ('value' in change && change.value === null) keys.delete(change.key);
      else keys.add(change.key);
    return { keys: [...keys].filter((key) => key.startsWith(prefix)), fault: stored.ok ? null : this.named(stored) };
  }

  private changesTo(key: string): Change[] {
    return this.queue.changes.filter((change) => change.key === key);
  }

  private see(key: string, value: unknown): void {
    if ([...this.edited].some((prefix) => key.startsWith(prefix))) this.lastSeen.set(key, value);
  }

  private add(change: Change): Promise<Result> {
    this.askToKeep();
    return this.track(this.queue.add(change));
  }

  /** Unless it is asked not to, a browser may clear a site's storage to make room. */
  private askToKeep(): void {
    if (!this.hasAskedToKeep) this.platform.keepStorage();
    this.hasAskedToKeep = true;
  }

  /** A browser that blocks storage blocks the spare too. */
  private named(fault: Refusal): Refusal {
    return fault.code === 'storage-blocked' && this.spare ? refuse('storage-closed') : fault;
  }

  private async commit(change: Change): Promise<Result> {
    const { key } = change;
    const result = await this.platform.exclusively(key, () => this.commitLocked(change));
    this.listing = null;
    if (isStorageFault(result)) return result;
    const isSpent = result.ok || result.code === 'overtaken';
    if (this.spared.has(key) && this.changesTo(key).at(-1) === change) {
      this.spared.delete(key);
      if (isSpent) await attempt(async () => this.spare?.removeItem(key));
    }
    if (!isSpent) this.refused.emit({ key, why: result });
    return result;
  }

  private async commitLocked(change: Change): Promise<Result> {
    const { key } = change;
    const isBlind = 'value' in change && !change.guard;
    const stored = isBlind ? ok(undefined) : await attempt(async () => (await this.main.getItem(key)) ?? null);
    if (!stored.ok) return stored;
    const allowed = 'value' in change ? ((await change.guard?.(stored.value)) ?? done) : done;
    if (!allowed.ok) return allowed;
    const next = 'value' in change ? ok(change.value) : change.edit(stored.value);
    if (!next.ok) return next;
    const written = next.value === stored.value ? done : await attempt(() => put(this.main, key, next.value));
    if (!written.ok) return written;
    this.see(key, next.value);
    return done;
  }

  /** A removal is never done by the spare alone, since the main backend may hold the key too. */
  private async postpone(change: Change, fault: Refusal): Promise<Result> {
    const { spare } = this;
    const { key } = change;
    const isSpared = fault.code === 'storage-blocked' || (fault.code === 'storage-full' && this.sparesWhenFull);
    if (!spare || !isSpared) return fault;
    const [base = null, alone] = [this.lastSeen.get(key), this.held(key)];
    const value = applied(this.changesTo(key), base);
    const kept = await attempt(() => put(spare, key, base === null || value === null ? value : { base, value, alone }));
    if (!kept.ok) return kept;
    if (value === null) return this.named(fault);
    this.spared.set(key, change);
    return done;
  }
}
