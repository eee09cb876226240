// Cluster: which server processes are alive, and the match clock, which stands still while none can reach the store.
// Takes the store, on which each process leaves a heartbeat; gives that clock, and the store with its failures noticed.
import * as v from 'valibot';
import type { Scheduler } from '../core/scheduler';
import { Signal } from '../core/signal';
import { randomId } from './chance';
import { messageOf, type Log } from './log';
import { StoreDown, type Store } from './store/store';
import { parseStored } from './store/stored';

export const BEAT_MS = 1000;
/** A process that has not beaten for this long counts as dead. */
const LEASE_MS = 3000;
const SHELF = 'processes';

/** `seenAt` is real time, whatever the scheduler. `downtime` is how far the match clock is behind the scheduler. */
const BeatSchema = v.object({ seenAt: v.number(), clock: v.number(), downtime: v.number() });

export class Cluster {
  readonly id = randomId();
  readonly store: Store;
  /** After an outage, or when a process has come or gone. It says whether matches may have been left untended. */
  readonly changed = new Signal<boolean>();
  private peers = new Set<string>();
  private downtime = 0;
  /** The match clock when the store last answered. */
  private lastGood = -Infinity;
  private seenAt = 0;
  private hasFailed = false;
  private beating: Promise<void> | null = null;

  constructor(
    private readonly bare: Store,
    private readonly scheduler: Scheduler,
    private readonly log: Log,
  ) {
    this.store = {
      isShared: bare.isShared,
      append: (name, index, entry) => this.watch(bare.append(name, index, entry)),
      read: (name, from) => this.watch(bare.read(name, from)),
      write: (changes) => this.watch(bare.write(changes)),
      list: (shelf) => this.watch(bare.list(shelf)),
      sweep: () => this.watch(bare.sweep()),
      close: () => bare.close(),
    };
  }

  get isRunning(): boolean {
    return !this.hasFailed && Date.now() - this.seenAt < LEASE_MS;
  }

  /** The match clock, in milliseconds. Every deadline is a reading of it. */
  now(): number {
    return this.isRunning ? this.scheduler.now() - this.downtime : this.lastGood;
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

  /** Rejects with `StoreDown` while the store fails. */
  beat(): Promise<void> {
    return (this.beating ??= this.exchangeBeats().finally(() => (this.beating = null)));
  }

  /** Stops the clock at this very moment, unless other processes keep it going. */
  async leave(): Promise<void> {
    await this.beating;
    const beat = { seenAt: 0, clock: this.now(), downtime: this.downtime };
    await this.store.write([{ shelf: SHELF, field: this.id, to: JSON.stringify(beat) }]);
  }

  private async exchangeBeats(): Promise<void> {
    const others = [...(await this.store.list(SHELF))]
      .filter(([id]) => id !== this.id)
      .map(([id, text]) => ({ id, text, seenAt: 0, clock: -Infinity, downtime: 0, ...parseStored(BeatSchema, text) }));
    const [seenAt, now, isResuming] = [Date.now(), this.scheduler.now(), !this.isRunning];
    const alive = others.filter((other) => this.bare.isShared && seenAt - other.seenAt < LEASE_MS);
    const dead = others.filter((other) => !alive.includes(other));

    // With nobody to have kept the clock going, it goes on from its last known reading.
    const stoppedAt = Math.max(this.lastGood, ...dead.map((other) => other.clock));
    const wasStopped = isResuming && !alive.length && Number.isFinite(stoppedAt);
    const downtime = wasStopped ? now - stoppedAt : Math.max(this.downtime, ...alive.map((peer) => peer.downtime));
    const beat = JSON.stringify({ seenAt, clock: now - downtime, downtime });
    await this.store.write([
      { shelf: SHELF, field: this.id, to: beat },
      ...dead.map(({ id }) => ({ shelf: SHELF, field: id, to: null })),
    ]);

    if (this.hasFailed) this.log('info', 'store-up');
    const before = this.peers;
    this.peers = new Set(alive.map((peer) => peer.id));
    [this.seenAt, this.downtime, this.lastGood, this.hasFailed] = [seenAt, downtime, now - downtime, false];
    const hasOrphans = (isResuming && !alive.length) || [...before].some((id) => !this.peers.has(id));
    if (isResuming || hasOrphans || before.size !== this.peers.size) this.changed.emit(hasOrphans);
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
