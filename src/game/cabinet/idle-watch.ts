// Idle watch: notices that the players have walked away, and in a game counts down first.
// Takes how long to wait just now; gives a badge for the last seconds, and then the deed.

import { Timer } from '../../core/scheduler';
import * as text from '../../core/text';
import type { Needs } from '../services';

const WARNING_MS = 30_000;

export interface Patience {
  readonly ms: number;
  readonly warns: boolean;
}

export class IdleWatch {
  private readonly timer: Timer;
  private touchedAt = 0;
  private isWarning = false;

  constructor(
    /** `null` where nobody is waited for. */
    private readonly patience: () => Patience | null,
    private readonly giveUp: () => void,
    private readonly services: Needs<'scheduler' | 'feedback'>,
  ) {
    this.timer = new Timer(services.scheduler);
  }

  touch(): void {
    this.touchedAt = this.services.scheduler.now();
    this.check();
  }

  /** To be called when the screen changes, since the next may have less patience. */
  check(): void {
    const { scheduler, feedback } = this.services;
    // The system's clock may be set back.
    this.touchedAt = Math.min(this.touchedAt, scheduler.now());
    const patience = this.patience();
    const leftMs = patience ? this.touchedAt + patience.ms - scheduler.now() : Infinity;
    const warns = Boolean(patience?.warns) && leftMs > 0 && leftMs <= WARNING_MS;
    if (warns && !this.isWarning) feedback.notify(text.kiosk.stillThere(leftMs));
    if (warns || this.isWarning)
      feedback.setBadges('idle', warns ? [{ text: text.kiosk.stillThere(leftMs), tone: 'warning' }] : []);
    this.isWarning = warns;
    if (!patience) return this.timer.cancel();
    const untilWarning = patience.warns ? leftMs - WARNING_MS : leftMs;
    if (leftMs <= 0) this.timer.set(0, this.giveUp);
    else this.timer.set(warns ? leftMs % 1000 || 1000 : untilWarning, () => this.check());
  }
}
