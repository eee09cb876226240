// Keeps presses that were meant for one screen from acting on the next: a double press, a double tap, or drumming.
// Takes each action and each change of screen; says which actions to ignore.
import { Timer, type Scheduler } from '../../core/scheduler';
import { isCommitment, isGlance, isTap, type Action, type Device } from '../input/actions';
import { placeOf } from '../input/seat-map';
import { DOUBLE_PRESS_MS, type Screen } from './screen';

/** A double tap is slower than a double press. */
const DOUBLE_TAP_MS = 400;
/** Presses that follow each other faster than this are one run. */
const RUN_GAP_MS = 1200;

export class PressGuard {
  /** Runs while a new screen is deaf to a second press of what opened it. */
  private readonly deaf: Timer;
  /** Runs until every run that began before this screen has ended, where the screen waits for that. */
  private readonly runs: Timer;
  private readonly pressedAt = new Map<Device, number>();
  /** The devices whose run began before this screen. */
  private drumming = new Set<Device>();
  private lastAction: Action | null = null;
  private openedAt = 0;

  constructor(
    private readonly scheduler: Scheduler,
    /** Presses are heard again. */
    private readonly onOpen: () => void,
  ) {
    this.deaf = new Timer(scheduler);
    this.runs = new Timer(scheduler);
  }

  get isClosed(): boolean {
    return this.deaf.isSet || this.runs.isSet;
  }

  /** A screen has come up, fading in for this long. At the instant speed, only a careful screen is guarded. */
  guard(screen: Screen, fadeMs: number): void {
    const ms = this.deafnessMs(screen, fadeMs);
    this.openedAt = this.scheduler.now();
    this.deaf.cancel();
    if (ms) this.deaf.set(ms, this.onOpen);
    this.drumming = new Set(screen.endsRuns ? this.pressedAt.keys() : []);
    this.awaitRuns();
  }

  /** Why an action is to be ignored, if it is. */
  check(action: Action, screen: Screen): 'double' | 'run' | null {
    const hand = placeOf(action.device);
    const isStep = isCommitment(action) || isTap(action);
    if (this.quietIn(hand) <= 0) this.drumming.delete(hand);
    if (isStep && this.deaf.isSet && screen.endsRuns) this.drumming.add(hand);
    if (!isGlance(action)) this.pressedAt.set(hand, this.scheduler.now());
    this.awaitRuns();

    if (isCommitment(action) && this.drumming.has(hand)) return this.deaf.isSet ? 'double' : 'run';
    if (!isStep || !this.deaf.isSet) {
      this.lastAction = action;
      return null;
    }
    if (screen.isCareful && this.scheduler.now() - this.openedAt < screen.drummingMs)
      this.deaf.set(DOUBLE_PRESS_MS, this.onOpen);
    return 'double';
  }

  private deafnessMs(screen: Screen, fadeMs: number): number {
    const { lastAction } = this;
    if (lastAction && isTap(lastAction) && (fadeMs || screen.isCareful)) return DOUBLE_TAP_MS;
    if (screen.isCareful) return DOUBLE_PRESS_MS;
    return lastAction && isCommitment(lastAction) ? fadeMs : 0;
  }

  /** How long until a device's run has ended. */
  private quietIn(hand: Device): number {
    return (this.pressedAt.get(hand) ?? -Infinity) + RUN_GAP_MS - this.scheduler.now();
  }

  private awaitRuns(): void {
    const ms = Math.max(0, ...[...this.drumming].map((hand) => this.quietIn(hand)));
    if (!ms) return this.runs.cancel();
    this.runs.set(ms, () => {
      this.drumming.clear();
      this.onOpen();
    });
  }
}
