// The lines on the streak and on the next sea, which the result and the calendar both show and keep up to date.
import { msToMidnight } from '../../../core/daily/dates';
import { Timer } from '../../../core/scheduler';
import { text } from '../../../core/text';
import type { Needs } from '../../career/services';
import type { DailyDays } from './days';

const MINUTE_MS = 60_000;

export class Standing {
  private readonly timer: Timer;

  constructor(
    private readonly days: DailyDays,
    private readonly services: Needs<'scheduler' | 'feedback'>,
  ) {
    this.timer = new Timer(services.scheduler);
  }

  get streaks(): string {
    const { current, best } = this.days.streaks;
    return text.daily.result.streaks({ current, best });
  }

  get nextSea(): string {
    if (!this.days.all[this.days.today]?.result) return text.daily.result.waiting;
    return text.daily.result.next({
      hours: Math.floor(Math.ceil(this.msLeft / MINUTE_MS) / 60),
      minutes: Math.ceil(this.msLeft / MINUTE_MS) % 60,
    });
  }

  /** Has the screen drawn again as each minute passes. */
  run(): void {
    this.timer.set(this.msLeft % MINUTE_MS || MINUTE_MS, () => {
      this.services.feedback.changed();
      this.run();
    });
  }

  stop(): void {
    this.timer.cancel();
  }

  private get msLeft(): number {
    return msToMidnight(this.services.scheduler.date());
  }
}
