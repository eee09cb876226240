// Which screen follows which on a daily sea: the battle, its result, and the calendar of other days.
import { dailyRecord } from '../../../core/daily/record';
import type { DailySea } from '../../../core/daily/sea';
import { LocalSession } from '../../../core/match/local-session';
import { replay } from '../../../core/match/replay';
import { unwrap } from '../../../core/result';
import { text } from '../../../core/text';
import type { ModeContext } from '../mode';
import { Attempt } from './attempt';
import { CalendarScreen } from './calendar';
import { DailyGame } from './daily-game';
import { PREFIX, type DailyDays } from './days';
import { DailyResultScreen } from './result';

export class DailyFlow {
  private game: DailyGame | null = null;
  private attempt: Attempt | null = null;
  private sea: DailySea | null = null;

  constructor(
    private readonly context: ModeContext,
    private readonly days: DailyDays,
  ) {}

  open(date: string): void {
    const { services } = this.context;
    const { navigator, platform, feedback } = services;
    const making = this.sea?.date === date ? this.sea : platform.think('dailySea', date);
    navigator.wait(Promise.all([making, this.days.read(date)]), ([sea, stored]) => {
      if (!stored.ok) return feedback.refuse(text.daily.battle.cannotOpen({ why: stored.message }));
      const replayed = replay(dailyRecord(sea, stored.value?.moves));
      if (!replayed.ok) return feedback.refuse(text.daily.battle.cannotOpen({ why: replayed.message }));
      const attempt = new Attempt(sea, stored.value, this.days, services);
      attempt.overtaken.listen(() => this.catchUp(attempt));
      [this.sea, this.attempt] = [sea, attempt];
      if (attempt.day.result) this.showResult(attempt);
      else this.play(attempt);
    });
  }

  private play(attempt: Attempt): void {
    const { services } = this.context;
    const { sea, day } = attempt;
    const plan = {
      attempt,
      session: unwrap(LocalSession.open(dailyRecord(sea, day.moves))),
      teaches: Object.values(this.days.all).every(({ result }) => !result),
      finish: () => this.showResult(attempt),
      quit: () => this.leave(),
      calendar: () => this.showCalendar(sea.date),
    };
    this.closeGame();
    services.saves.running = PREFIX + sea.date;
    this.game = new DailyGame(plan, services);
    this.game.begin();
  }

  private showResult(attempt: Attempt): void {
    const { services } = this.context;
    const exits = {
      practise: () => this.play(attempt),
      today: () => this.open(this.days.today),
      calendar: () => this.showCalendar(attempt.sea.date),
      leave: () => this.leave(),
    };
    this.closeGame();
    services.navigator.openAbove(1, new DailyResultScreen(attempt, this.days, exits, services));
  }

  private showCalendar(date: string): void {
    const { services } = this.context;
    const exits = { open: (chosen: string) => this.open(chosen), back: () => services.navigator.pop() };
    services.navigator.push(new CalendarScreen(date, this.days, exits, services));
  }

  private catchUp(overtaken: Attempt): void {
    if (overtaken !== this.attempt) return;
    this.attempt = null;
    this.open(overtaken.sea.date);
    this.context.services.feedback.notify(text.daily.battle.overtaken);
  }

  private leave(): void {
    this.closeGame();
    this.attempt = null;
    this.context.goHome();
  }

  private closeGame(): void {
    this.game?.close();
    this.game = this.context.services.saves.running = null;
  }
}
