// Till: a cabinet's credits, its books and its running game, all under one key, so that a credit and its game are one write.
// Takes coins, charges, and whatever `Saves` stores; gives the counters.

import * as v from 'valibot';
import { done, ok, type Refusal, type Result } from '../../core/result';
import type { Scheduler } from '../../core/scheduler';
import { Signal } from '../../core/signal';
import { parseVersioned } from '../../core/versioned';
import type { KeyStore, Store } from '../storage/store';

const KEY = 'till';
const TILL_VERSION = 1;
/** A longer gap between two moves is a power cut or an empty seat, and not play. */
const LONGEST_MOVE_MS = 90_000;
const isSave = (key: string) => key.startsWith('save/');

const count = v.pipe(v.number(), v.minValue(0));
const TillSchema = v.object({
  credits: count,
  coins: count,
  plays: count,
  playedMs: count,
  /** What the running game cost, and how often the page has started in it without lasting. */
  paid: count,
  restarts: count,
  /** What `Saves` has stored, by key. */
  kept: v.record(v.string(), v.unknown()),
});
type State = v.InferOutput<typeof TillSchema>;

export class Till implements KeyStore {
  /** The running game has begun, got further or ended. */
  readonly moved = new Signal();
  state: Readonly<State> = { credits: 0, coins: 0, plays: 0, playedMs: 0, paid: 0, restarts: 0, kept: {} };
  /** The price of the game that is about to be saved for the first time. */
  private due: number | null = null;
  private lastMoveAt: number;
  /** Why what is stored must be left alone. */
  private untouchable: Refusal | null = null;

  constructor(
    private readonly store: Store,
    private readonly scheduler: Scheduler,
  ) {
    this.lastMoveAt = scheduler.now();
  }

  async load(): Promise<Result> {
    const stored = await this.store.read(KEY);
    if (stored.ok && stored.value === null) return done;
    const state = stored.ok ? parseVersioned(stored.value, TILL_VERSION, TillSchema) : stored;
    if (state.ok) this.state = state.value;
    else if (state.code !== 'damaged') this.untouchable = state;
    return state.ok ? done : state;
  }

  change(change: Partial<State>): Promise<Result> {
    this.state = { ...this.state, ...change };
    if (this.untouchable) return Promise.resolve(this.untouchable);
    return this.store.track(this.store.write(KEY, { version: TILL_VERSION, ...this.state }));
  }

  /** Nothing is taken yet: the credits go in the write that first stores the game. */
  charge(price: number): void {
    this.due = price;
  }

  /** Drops the running game, and gives back what it cost. */
  refund(): Promise<Result> {
    const { credits, paid } = this.state;
    return this.change({ credits: credits + paid, paid: 0, restarts: 0, kept: {} });
  }

  async read(key: string): Promise<Result<unknown>> {
    return ok(this.state.kept[key] ?? null);
  }

  /** A cabinet has one game, so a new save replaces whatever was there. */
  write(key: string, value: unknown): Promise<Result> {
    const { credits, plays, playedMs, kept } = this.state;
    if (!isSave(key)) return Promise.resolve(done);
    const { due, lastMoveAt } = this;
    this.lastMoveAt = this.scheduler.now();
    this.moved.emit();
    if (value !== null && due !== null && !(key in kept)) {
      this.due = null;
      return this.change({
        credits: Math.max(0, credits - due),
        paid: due,
        plays: plays + 1,
        restarts: 0,
        kept: { [key]: value },
      });
    }
    const played = playedMs + Math.max(0, Math.min(this.lastMoveAt - lastMoveAt, LONGEST_MOVE_MS));
    return this.change({ playedMs: played, ...(value === null ? { paid: 0, kept: {} } : { kept: { [key]: value } }) });
  }

  async keys(prefix: string): Promise<string[]> {
    return Object.keys(this.state.kept).filter((key) => key.startsWith(prefix));
  }

  isOnlyInMemory(): boolean {
    return this.store.isOnlyInMemory(KEY);
  }

  track<T>(change: Promise<T>): Promise<T> {
    return this.store.track(change);
  }
}
