// Store: key and value storage that cannot hang or throw. What it cannot keep, it holds in memory and says so.
// Takes a backend (localforage in the page) and the scheduler; gives results.
import { done, ok, refuse, type Refusal, type Result } from '../../core/result';
import type { Scheduler } from '../../core/scheduler';
import { Signal } from '../../core/signal';

/** The part of localforage that the game uses. */
export interface Backend {
  getItem(key: string): Promise<unknown>;
  setItem(key: string, value: unknown): Promise<unknown>;
  removeItem(key: string): Promise<void>;
  keys(): Promise<string[]>;
}

/** What saves need of a store. */
export type KeyStore = Pick<Store, 'read' | 'write' | 'keys' | 'track' | 'isOnlyInMemory'>;

/** A backend that keeps nothing. */
export const NOWHERE: Backend = {
  getItem: async () => null,
  setItem: async () => {},
  removeItem: async () => {},
  keys: async () => [],
};

const PATIENCE_MS = 3000;

export class Store {
  /** Why the last attempt failed, until a write succeeds. */
  trouble: Refusal | null = null;
  /** The last change under way has been stored, or has failed to be. */
  readonly settled = new Signal();
  private changesUnderWay = 0;
  /** Writes that failed, so that the page at least remembers them while it is open. `null` is a removal. */
  private readonly standIn = new Map<string, unknown>();
  /** Calls that ran out of patience and have not answered since. While there are any, nobody else waits. */
  private overdue = 0;

  constructor(
    private readonly backend: Backend,
    private readonly scheduler: Scheduler,
  ) {}

  get isSettled(): boolean {
    return this.changesUnderWay === 0;
  }

  /** Counts a change that runs behind the scenes as under way until it ends. */
  track<T>(change: Promise<T>): Promise<T> {
    this.changesUnderWay++;
    return change.finally(() => --this.changesUnderWay || this.settled.emit());
  }

  /** `null` if nothing is stored under the key. */
  async read(key: string): Promise<Result<unknown>> {
    if (this.standIn.has(key)) return ok(this.standIn.get(key));
    return this.attempt(async () => (await this.backend.getItem(key)) ?? null);
  }

  /** Writing `null` removes the key. */
  async write(key: string, value: unknown): Promise<Result> {
    const written = await this.attempt(() =>
      value === null ? this.backend.removeItem(key) : this.backend.setItem(key, value),
    );
    if (!written.ok) {
      this.standIn.set(key, value);
      return written;
    }
    this.standIn.delete(key);
    if (value !== null) this.trouble = null;
    return done;
  }

  isOnlyInMemory(key: string): boolean {
    return this.standIn.has(key);
  }

  async keys(prefix: string): Promise<string[]> {
    const stored = await this.attempt(() => this.backend.keys());
    const all = new Set([...(stored.ok ? stored.value : []), ...this.standIn.keys()]);
    return [...all].filter((key) => key.startsWith(prefix) && this.standIn.get(key) !== null);
  }

  private async attempt<T>(call: () => Promise<T>): Promise<Result<T>> {
    const result = this.overdue ? refuse('storage-silent') : await this.withinPatience(call);
    if (!result.ok) this.trouble = result;
    return result;
  }

  private withinPatience<T>(call: () => Promise<T>): Promise<Result<T>> {
    return new Promise((resolve) => {
      let isOverdue = false;
      const stopWaiting = this.scheduler.after(PATIENCE_MS, () => {
        isOverdue = true;
        this.overdue++;
        resolve(refuse('storage-silent'));
      });
      const settle = (result: Result<T>) => {
        stopWaiting();
        if (isOverdue) this.overdue--;
        resolve(result);
      };
      new Promise<T>((answer) => answer(call())).then(
        (value) => settle(ok(value)),
        (error: { name?: string } | null) =>
          settle(refuse(error?.name === 'QuotaExceededError' ? 'storage-full' : 'storage-blocked')),
      );
    });
  }
}
