// A clock that counts down and can be paused. It signals each second, and when it runs out.

import { Timer, type Scheduler } from './scheduler';
import { Signal } from './signal';

export class Countdown {
  readonly ticked = new Signal();
  readonly expired = new Signal();
  private readonly timer: Timer;
  private runningSince: number | null = null;

  constructor(
    private readonly scheduler: Scheduler,
    readonly lengthMs: number,
    private leftWhenHeld = lengthMs,
  ) {
    this.timer = new Timer(scheduler);
  }

  get leftMs(): number {
    const spent = this.runningSince === null ? 0 : this.scheduler.now() - this.runningSince;
    return Math.max(0, this.leftWhenHeld - spent);
  }

  get isRunning(): boolean {
    return this.runningSince !== null;
  }

  /** Does nothing to one that is running already. One that has run out expires again. */
  run(): void {
    this.runningSince ??= this.scheduler.now();
    this.awaitNextSecond();
  }

  hold(): void {
    this.leftWhenHeld = this.leftMs;
    this.runningSince = null;
    this.timer.cancel();
  }

  /** Holds it at its full length. */
  reset(): void {
    this.hold();
    this.leftWhenHeld = this.lengthMs;
  }

  private awaitNextSecond(): void {
    this.timer.set(Math.min(this.leftMs, this.leftMs % 1000 || 1000), () => {
      if (this.leftMs > 0) this.awaitNextSecond();
      else this.hold();
      (this.isRunning ? this.ticked : this.expired).emit();
    });
  }
}
