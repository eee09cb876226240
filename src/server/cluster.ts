// Knows which server processes are alive, and keeps the match clock, which runs only while one can reach the store.
// The system's clock plays no part: each process counts on its steady clock from the highest reading it has heard of.
import * as v from 'valibot';
import type { Scheduler } from '../core/scheduler';
import { Signal } from '../core/signal';
import { randomId } from './random';
import { messageOf, type Log } from './log';
import { StoreDown, type Change, type Store } from './store/store';
import { parseStored } from './store/stored';

export const BEAT_MS = 1000;
/** A process that has not beaten for this long counts as dead. */
export const LEASE_MS = 3000;
const SHELF = 'processes';

/** `count` grows with each beat. A process that has stopped leaves none. */
const BeatSchema = v.object({ clock: v.number(), count: v.optional(v.number()) });

export class Cluster {
  readonly id = randomId();
  /** The store, with its failures noticed. */
  readonly store: Store;
  /** After an outage, or when a process has come or gone. It says whether matches may have been left untended. */
  readonly changed = new Signal<boolean>();
  /** Each living peer's latest count, and when this process first saw it. */
  private peers = new Map<string, { count: number; seenAt: number }>();
  private count = 0;
  /** The match clock less the steady one. */
  private offset = 0;
  /** The match clock when the store last answered. */
  private lastGood = 0;
  /** The match clock as last stored. */
  private recorded = -Infinity;
  private beatenAt = -Infinity;
  private hasFailed = false;
  private beating: Promise<void> | null = null;

  constructor(
    private readonly bare: Store,
    private readonly scheduler: Scheduler,
    private readonly log: Log,
  ) {
    this.store = {
      isShared: bare.isShared,
      append: (name, index, entry, dueAt) => this.withClock(bare.append(name, index, entry, dueAt)),
      read: (name, from) => this.watch(bare.read(name, from)),
      write: (changes) => this.withClock(bare.write(changes)),
      list: (shelf) => this.watch(bare.list(shelf)),
      due: (clock) => this.watch(bare.due(clock)),
      postpone: (name, dueAt) => this.withClock(bare.postpone(name, dueAt)),
      forget: (name, length, shelves) => this.watch(bare.forget(name, length, shelves)),
      close: () => bare.close(),
    };
  }

  get isRunning(): boolean {
    return !this.hasFailed && performance.now() - this.beatenAt < LEASE_MS;
  }

  /** The match clock, in milliseconds. Every deadline, and every match's age, is a reading of it. */
  now(): number {
    return this.isRunning ? this.scheduler.now() + this.offset : this.lastGood;
  }

  /** Another process's reading lies in the past, so catching up with it never overshoots. */
  catchUpWith(clock: number): void {
    this.offset = Math.max(this.offset, clock - this.scheduler.now());
    this.lastGood = Math.max(this.lastGood, clock);
  }

  knows(process: string): boolean {
    return process === this.id || this.peers.has(process);
  }

  /** Makes sure that `knows` is not false of any of these merely because it has only just started. */
  async meet(processes: readonly string[]): Promise<void> {
    if (!this.bare.isShared || processes.every((process) => this.knows(process))) return;
    await this.beating;
    await this.beat();
  }

  /** Rejects with `StoreDown` while the store fails. A lone process with no deadline to keep only reads. */
  beat(hasDeadlines = false): Promise<void> {
    return (this.beating ??= this.exchangeBeats(hasDeadlines).finally(() => (this.beating = null)));
  }

  /** Stops the clock at this very moment, unless other processes keep it going. */
  async leave(): Promise<void> {
    await this.beating;
    const to = JSON.stringify({ clock: this.now() });
    await this.watch(this.bare.write([{ shelf: SHELF, field: this.id, to }]));
  }

  private async exchangeBeats(hasDeadlines: boolean): Promise<void> {
    const others = [...(await this.store.list(SHELF))]
      .filter(([id]) => id !== this.id)
      .map(([id, text]) => ({ id, clock: 0, ...parseStored(BeatSchema, text) }));
    const wasStopped = !this.isRunning;
    const peers = this.livingAmong(others, wasStopped);
    const dead = others.filter(({ id }) => !peers.has(id)).map(({ id }) => ({ shelf: SHELF, field: id, to: null }));
    for (const { clock } of others) this.catchUpWith(clock);
    if (this.bare.isShared || wasStopped || hasDeadlines) await this.record(dead);

    const isResuming = wasStopped || !this.isRunning;
    if (!this.isRunning) this.offset = this.lastGood - this.scheduler.now();
    if (this.hasFailed) this.log('info', 'store-up');
    const before = this.peers;
    [this.peers, this.beatenAt, this.hasFailed] = [peers, performance.now(), false];
    const hasOrphans = (isResuming && !peers.size) || [...before.keys()].some((id) => !peers.has(id));
    if (isResuming || hasOrphans || before.size !== peers.size) this.changed.emit(hasOrphans);
  }

  /** After an outage, which they may have shared, all get a whole lease to show that they are alive. */
  private livingAmong(others: { id: string; count?: number | undefined }[], wasStopped: boolean): Cluster['peers'] {
    const [living, now] = [new Map<string, { count: number; seenAt: number }>(), performance.now()];
    for (const { id, count } of this.bare.isShared ? others : []) {
      const known = this.peers.get(id);
      const seenAt = known && known.count === count && !wasStopped ? known.seenAt : now;
      if (count !== undefined && now - seenAt < LEASE_MS) living.set(id, { count, seenAt });
    }
    return living;
  }

  private record(more: readonly Change[] = []): Promise<boolean> {
    this.recorded = this.now();
    const to = JSON.stringify({ clock: this.recorded, count: ++this.count });
    return this.watch(this.bare.write([{ shelf: SHELF, field: this.id, to }, ...more]));
  }

  /** What is written may hold a reading of the clock, so after a quiet spell the clock goes into the same commit. */
  private withClock<T>(write: Promise<T>): Promise<T> {
    if (!this.bare.isShared && this.now() - this.recorded > BEAT_MS) this.record().catch(() => {});
    return this.watch(write);
  }

  private watch<T>(call: Promise<T>): Promise<T> {
    return call.then(
      (value) => {
        this.lastGood = this.now();
        return value;
      },
      (error: unknown) => {
        if (!this.hasFailed) this.log('error', 'store-down', { cause: messageOf(error) });
        this.hasFailed = true;
        throw new StoreDown(messageOf(error));
      },
    );
  }
}
