// Keeps presses that were meant for one screen from acting on the next: a double press, a double tap, or drumming.
// Takes each action and each change of screen; says which actions to ignore.
import { Timer, type Scheduler } from '../../core/scheduler';
import { isCommitment, isTap, type Action } from '../input/actions';
import { PressRuns } from './press-runs';
import { DOUBLE_PRESS_MS, type Screen } from './screen';

/** A double tap is slower than a double press. */
const DOUBLE_TAP_MS = 400;

export class PressGuard {
  /** Runs while a new screen is deaf to a second press of what opened it. */
  private readonly deaf: Timer;
  private readonly runs: PressRuns;
  private lastAction: Action | null = null;
  private openedAt = 0;
  /** The screen that was last pressed or clicked. */
  private pressed: Screen | null = null;

  constructor(
    private readonly scheduler: Scheduler,
    /** Presses are heard again. */
    private readonly onOpen: () => void,
  ) {
    this.deaf = new Timer(scheduler);
    this.runs = new PressRuns(scheduler, onOpen);
  }

  get isClosed(): boolean {
    return this.deaf.isSet || this.runs.isWaiting;
  }

  /** A screen has come up, fading in for this long. At the instant speed, only a careful screen is guarded. */
  guard(screen: Screen, fadeMs: number): void {
    const ms = this.deafnessMs(screen, fadeMs);
    this.openedAt = this.scheduler.now();
    this.deaf.cancel();
    if (ms) this.deaf.set(ms, this.onOpen);
    this.runs.awaitAll(screen.endsRuns);
  }

  /** Why an action is to be ignored, if it is. */
  check(action: Action, screen: Screen): 'double' | 'run' | null {
    const isStep = isCommitment(action) || isTap(action);
    if (isCommitment(action) || action.kind === 'button') {
      if (action.isSecondClick && screen !== this.pressed) return 'double';
      this.pressed = screen;
    }
    this.runs.hear(action, isStep && this.deaf.isSet && screen.endsRuns);
    if (isCommitment(action) && this.runs.isAwaited(action.device)) return this.deaf.isSet ? 'double' : 'run';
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
}
