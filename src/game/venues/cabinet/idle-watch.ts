// Notices when players have walked away, or press buttons without playing. In a game it counts down first.
// Gives a badge for the last seconds, and then calls back.

import { Timer } from '../../../core/scheduler';
import { minutes, text } from '../../../core/text';
import type { Needs } from '../../career/services';

const WARNING_MS = 30_000;
/** No clock runs on a pause or a placement, so a game also ends after this long without a move, whatever is pressed. */
const STALL_MS = 300_000;

export interface Patience {
  /** How long the controls may lie untouched. */
  readonly ms: number;
  readonly isGame: boolean;
}

export class IdleWatch {
  private readonly timer: Timer;
  private touchedAt = 0;
  private movedAt: number;
  private isWarning = false;

  constructor(
    /** `null` where nobody is waited for. */
    private readonly patience: () => Patience | null,
    private readonly giveUp: () => void,
    private readonly services: Needs<'scheduler' | 'feedback'>,
  ) {
    this.timer = new Timer(services.scheduler);
    this.movedAt = services.scheduler.now();
  }

  /** Returns the time since the last touch. */
  touch(): number {
    const before = this.touchedAt;
    this.touchedAt = this.services.scheduler.now();
    this.check();
    return this.touchedAt - before;
  }

  /** The game has got further, or was held up by somebody other than its players. */
  restartStall(): void {
    this.movedAt = this.services.scheduler.now();
    this.check();
  }

  /** To be called when the screen changes, since the next may have less patience. */
  check(): void {
    const patience = this.patience();
    if (!patience) {
      this.warn(null);
      return this.timer.cancel();
    }
    const { leftMs, warning } = this.nextLimit(patience);
    const untilWarning = patience.isGame ? leftMs - WARNING_MS : leftMs;
    const warns = leftMs > 0 && untilWarning <= 0;
    this.warn(warns ? warning({ time: minutes(leftMs) }) : null);
    if (leftMs <= 0) this.timer.set(0, this.giveUp);
    else this.timer.set(warns ? leftMs % 1000 || 1000 : untilWarning, () => this.check());
  }

  private nextLimit({ ms, isGame }: Patience) {
    const now = this.services.scheduler.now();
    const idleMs = this.touchedAt + ms - now;
    const stallMs = isGame ? this.movedAt + Math.max(ms, STALL_MS) - now : Infinity;
    return {
      leftMs: Math.min(idleMs, stallMs),
      warning: stallMs < idleMs ? text.cabinet.playOn : text.cabinet.stillThere,
    };
  }

  private warn(warning: string | null): void {
    const { feedback } = this.services;
    if (warning && !this.isWarning) feedback.notify(warning);
    if (warning || this.isWarning)
      feedback.setBadges('idle', () => (warning ? [{ text: warning, tone: 'warning' }] : []));
    this.isWarning = warning !== null;
  }
}
