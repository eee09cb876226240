// The interface for clocks and timers. Rules and screens use no other, so that tests can pass in their own.
import type { Stop } from './signal';

export interface Scheduler {
  /** Milliseconds on a clock that never steps. Every interval is measured with it; it means nothing once stored. */
  now(): number;
  /** Milliseconds since 1970 by the system's clock, which may be wrong or step. Only for dating things. */
  date(): number;
  after(ms: number, task: () => void): Stop;
}

/** Holds at most one waiting task: setting another replaces it. */
export class Timer {
  private waiting: { task: () => void; stop: Stop } | null = null;

  constructor(private readonly scheduler: Scheduler) {}

  get isSet(): boolean {
    return this.waiting !== null;
  }

  set(ms: number, task: () => void): void {
    this.cancel();
    this.waiting = { task, stop: this.scheduler.after(ms, () => this.finish()) };
  }

  /** Runs the waiting task now, if there is one. */
  finish(): void {
    const task = this.waiting?.task;
    this.cancel();
    task?.();
  }

  cancel(): void {
    this.waiting?.stop();
    this.waiting = null;
  }
}
