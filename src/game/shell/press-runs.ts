// Follows each device's run of presses, so that a screen can wait for the runs that began before it to end.
import { Timer, type Scheduler } from '../../core/scheduler';
import { isGlance, type Action, type Device } from '../input/actions';
import { placeOf } from '../input/seat-map';

/** A gap this long ends a run. A slow, steady run needs a gap that is half as long again as its own. */
const LEAST_GAP_MS = 1200;
const SLOWEST_RUN_MS = 2500;
/** A gap is counted in steps, so that the time for which a busy page heard no keys is not taken for one. */
const STEP_MS = 100;

interface Run {
  readonly pressedAt: number;
  /** The gap that ends it. */
  readonly gapMs: number;
  /** Nothing else has been done since that press. */
  isUnbroken: boolean;
}

export class PressRuns {
  private readonly runs = new Map<Device, Run>();
  /** By device: how much of its gap has yet to pass. */
  private readonly awaited = new Map<Device, number>();
  private readonly timer: Timer;

  constructor(
    private readonly scheduler: Scheduler,
    private readonly onEnd: () => void,
  ) {
    this.timer = new Timer(scheduler);
  }

  get isWaiting(): boolean {
    return this.awaited.size > 0;
  }

  isAwaited(device: Device): boolean {
    return this.awaited.has(placeOf(device));
  }

  /** Waits for every run that has not ended, or for none. */
  awaitAll(isWanted: boolean): void {
    const now = this.scheduler.now();
    this.awaited.clear();
    for (const [place, { pressedAt, gapMs }] of isWanted ? this.runs : [])
      if (pressedAt + gapMs > now) this.awaited.set(place, pressedAt + gapMs - now);
    this.count();
  }

  /** `joins` makes this press part of an awaited run in any case. */
  hear(action: Action, joins: boolean): void {
    const place = placeOf(action.device);
    const last = this.runs.get(place);
    if (isGlance(action)) return void (last && action.kind === 'button' && (last.isUnbroken = false));
    const now = this.scheduler.now();
    const sinceMs = last?.isUnbroken ? now - last.pressedAt : Infinity;
    const gapMs = Math.max(LEAST_GAP_MS, sinceMs <= SLOWEST_RUN_MS ? sinceMs * 1.5 : 0);
    this.runs.set(place, { pressedAt: now, gapMs, isUnbroken: true });
    if (!joins && !this.awaited.has(place)) return;
    this.awaited.set(place, gapMs);
    this.count();
  }

  private count(): void {
    if (!this.isWaiting) return this.timer.cancel();
    this.timer.set(STEP_MS, () => {
      for (const [place, leftMs] of this.awaited)
        if (leftMs > STEP_MS) this.awaited.set(place, leftMs - STEP_MS);
        else this.awaited.delete(place);
      this.count();
      if (!this.isWaiting) this.onEnd();
    });
  }
}
