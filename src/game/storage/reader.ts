// Reads from storage without hanging. After a read that failed or took too long, it finds out when storage is back.
import { refuse, type Refusal, type Result } from '../../core/result';
import { Timer, type Scheduler } from '../../core/scheduler';
import { Signal } from '../../core/signal';
import { attempt, isStorageFault } from './backend';
import { PATIENCE_MS, RETRY_MS } from './write-queue';

export class Reader {
  /** Why a read failed, until that read has succeeded. */
  fault: Refusal | null = null;
  readonly faultChanged = new Signal();
  /** Reads that took too long and have not answered since. While there are any, nobody else waits. */
  private overdue = 0;
  private readonly retry: Timer;

  constructor(private readonly scheduler: Scheduler) {
    this.retry = new Timer(scheduler);
  }

  read<T>(call: () => Promise<T>): Promise<Result<T>> {
    if (this.overdue) return Promise.resolve(refuse('storage-silent'));
    return new Promise((resolve) => {
      let isOverdue = false;
      const stopWaiting = this.scheduler.after(PATIENCE_MS, () => {
        isOverdue = true;
        this.overdue++;
        this.setFault(refuse('storage-silent'));
        resolve(refuse('storage-silent'));
      });
      void attempt(call).then((result) => {
        stopWaiting();
        if (isOverdue) this.overdue--;
        if (isOverdue || isStorageFault(result)) this.follow(call, result);
        resolve(result);
      });
    });
  }

  /** Takes note of a late answer or a failure, and repeats a failed call until it succeeds. */
  private follow(call: () => Promise<unknown>, result: Result<unknown>): void {
    if (isStorageFault(result)) {
      this.retry.set(RETRY_MS, () => void attempt(call).then((again) => this.follow(call, again)));
      this.setFault(result);
    } else if (!this.overdue) {
      this.retry.cancel();
      this.setFault(null);
    }
  }

  private setFault(fault: Refusal | null): void {
    const isNews = fault?.code !== this.fault?.code;
    this.fault = fault;
    if (isNews) this.faultChanged.emit();
  }
}
