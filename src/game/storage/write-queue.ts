// The changes that have yet to reach storage. They are made one at a time, in order, and made again until they succeed.
// A caller waits three seconds at most for its answer; the change goes on without it.
import { done, refuse, type Refusal, type Result } from '../../core/result';
import { Timer, type Scheduler } from '../../core/scheduler';
import { Signal } from '../../core/signal';
import { isStorageFault } from './backend';

export const PATIENCE_MS = 3000;
export const RETRY_MS = 2000;

/** Gives a key's new value from the stored one, or refuses to change it. `null` is no value. */
export type Edit = (stored: unknown) => Result<unknown>;
/** Says whether the stored value may be replaced. */
export type Guard = (stored: unknown) => Result | Promise<Result>;

export type Change = { readonly key: string } & (
  { readonly value: unknown; readonly guard?: Guard | undefined } | { readonly edit: Edit }
);

export interface QueueWorker {
  /** Makes the change, however long that takes. */
  commit(change: Change): Promise<Result>;
  /** Gives the answer for a change that has to wait. */
  postpone(change: Change, fault: Refusal): Promise<Result>;
}

const isRemoval = (change: Change) => 'value' in change && change.value === null;

export class WriteQueue {
  /** Why the first change has to wait. */
  fault: Refusal | null = null;
  readonly faultChanged = new Signal();
  changes: readonly Change[] = [];
  private readonly callers = new Map<Change, (answer: Result | Promise<Result>) => void>();
  private readonly retry: Timer;
  private isRunning = false;
  private isOverdue = false;

  constructor(
    private readonly worker: QueueWorker,
    private readonly scheduler: Scheduler,
  ) {
    this.retry = new Timer(scheduler);
  }

  add(change: Change): Promise<Result> {
    const answer = new Promise<Result>((resolve) => this.callers.set(change, resolve));
    this.changes = [...(this.supersedesLast(change) ? this.changes.slice(0, -1) : this.changes), change];
    if (this.isOverdue) this.postponeAll(refuse('storage-silent'));
    else void this.run();
    return answer;
  }

  /** So a game that is played through an outage leaves one write waiting, and not one for each move. */
  private supersedesLast(change: Change): boolean {
    const last = this.changes.at(-1);
    if (!last || this.callers.has(last) || last.key !== change.key) return false;
    return 'value' in last && 'value' in change && last.guard === change.guard;
  }

  private async run(): Promise<void> {
    if (this.isRunning) return;
    this.isRunning = true;
    this.retry.cancel();
    let change = this.changes[0];
    while (change) {
      const result = await this.commit(change);
      if (!isStorageFault(result)) {
        this.finish(change, result);
        change = this.changes[0];
        continue;
      }
      // Only deleting makes room, so it does not wait behind a write that needs room.
      change = result.code === 'storage-full' && !isRemoval(change) ? this.changes.find(isRemoval) : undefined;
      if (!change) this.postponeAll(result);
    }
    this.isRunning = false;
    if (this.changes.length) this.retry.set(RETRY_MS, () => void this.run());
    else this.setFault(null);
  }

  private async commit(change: Change): Promise<Result> {
    const stopWaiting = this.scheduler.after(PATIENCE_MS, () => {
      this.isOverdue = true;
      this.postponeAll(refuse('storage-silent'));
    });
    const result = await this.worker.commit(change);
    stopWaiting();
    this.isOverdue = false;
    return result;
  }

  /** A removal that went ahead also settles the changes to its key that it passed. */
  private finish(change: Change, result: Result): void {
    const passed = result.ok ? this.changes.slice(0, Math.max(0, this.changes.indexOf(change))) : [];
    const settled = [...passed.filter(({ key }) => key === change.key), change];
    this.changes = this.changes.filter((other) => !settled.includes(other));
    for (const one of settled) {
      this.callers.get(one)?.(one === change ? result : done);
      this.callers.delete(one);
    }
  }

  private postponeAll(fault: Refusal): void {
    for (const [change, answer] of this.callers) answer(this.worker.postpone(change, fault));
    this.callers.clear();
    this.setFault(fault);
  }

  private setFault(fault: Refusal | null): void {
    const isNews = fault?.code !== this.fault?.code;
    this.fault = fault;
    if (isNews) this.faultChanged.emit();
  }
}
