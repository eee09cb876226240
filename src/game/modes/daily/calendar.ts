// The calendar of daily seas: a month at a time, with how each day went. Any day up to today can be opened.
import { addDays, monthOf, weekdayOf } from '../../../core/daily/dates';
import { WEEK } from '../../../core/daily/sea';
import { isOnTime } from '../../../core/daily/streak';
import { at, range } from '../../../core/lists';
import { dates, text } from '../../../core/text';
import type { Needs } from '../../career/services';
import { STEPS, type Button } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import { Menu, type Entry } from '../../shell/menu';
import { takeExit } from '../../shell/menu-screen';
import { Screen, type Outline } from '../../shell/screen';
import type { DailyDays } from './days';
import { Standing } from './standing';

export type DayState = keyof typeof text.daily.calendar.states;

const WEEK_DAYS = 7;
/** The dates in two time zones differ by no more. */
const MOST_DAYS_AHEAD = 2;

export class CalendarScreen extends Screen {
  readonly name = 'Calendar';
  /** Each entry's id is its date. */
  readonly menu: Menu;
  private readonly standing: Standing;
  private month: string;

  constructor(
    date: string,
    private readonly days: DailyDays,
    private readonly exits: { readonly open: (date: string) => void; readonly back: () => void },
    private readonly services: Needs<'feedback' | 'scheduler'>,
  ) {
    super();
    this.standing = new Standing(days, services);
    this.month = monthOf(date);
    this.menu = new Menu(() => this.entries, services.feedback, WEEK_DAYS);
    this.goTo(date);
  }

  get today(): string {
    return this.days.today;
  }

  /** All those of the month that is shown, also the ones to come. */
  get shownDates(): string[] {
    return range(31)
      .map((day) => addDays(`${this.month}-01`, day))
      .filter((date) => monthOf(date) === this.month);
  }

  /** The chosen day, the streak, and the time to the next sea. */
  get lines(): string[] {
    const date = this.menu.current.id;
    const [day, state] = [this.days.all[date], this.stateOf(date)];
    const about = text.daily.calendar.about({
      date: dates.long(date),
      side: at(WEEK, weekdayOf(date)).side,
      state: text.daily.calendar.states[state],
    });
    const counts = day ? isOnTime(date, day) : date === this.today;
    const stake = day?.result ? [] : [counts ? text.daily.calendar.counts : text.daily.calendar.doesNotCount];
    return [[about, ...stake].join(' '), this.standing.streaks, this.standing.nextSea];
  }

  stateOf(date: string): DayState {
    const day = this.days.all[date];
    if (!day?.result) return day ? 'begun' : 'new';
    return !day.result.isWon ? 'lost' : isOnTime(date, day) ? 'won' : 'wonLate';
  }

  outline(): Outline {
    return { heading: dates.month(`${this.month}-01`), notes: this.lines, menu: this.menu };
  }

  prompts(): Prompt[] {
    const { verb = '' } = this.menu.current;
    return [
      { button: 'move', label: text.common.choose },
      { button: 'confirm', label: verb, isImplied: true },
      { button: 'rotate', label: text.daily.calendar.earlier },
      { button: 'next', label: text.daily.calendar.later, isDim: this.month >= monthOf(this.last) },
      { button: 'back', label: text.common.back },
    ];
  }

  override show(): void {
    this.standing.run();
  }

  override hide(): void {
    this.standing.stop();
  }

  protected override press(button: Button): void {
    const [step, { feedback }, { shownDates }] = [STEPS[button], this.services, this];
    const goals: Partial<Record<Button, string>> = {
      rotate: addDays(at(shownDates, 0), -1),
      next: addDays(at(shownDates, 0), shownDates.length),
    };
    const goal = step ? addDays(this.menu.current.id, step.x + step.y * WEEK_DAYS) : goals[button];
    if (goal) {
      feedback.cue('move');
      this.goTo(goal);
    } else if (!takeExit(button, this.exits, feedback)) this.menu.press(button);
  }

  /** Today, or a later day that was played before a journey to the west. */
  private get last(): string {
    const ahead = range(MOST_DAYS_AHEAD).map((days) => addDays(this.today, days + 1));
    return ahead.findLast((date) => this.days.all[date]) ?? this.today;
  }

  private get entries(): Entry[] {
    const { last, today } = this;
    // The first day stays if the clock is set back while its month is shown.
    return this.shownDates
      .filter((date, place) => date <= last || !place)
      .map((date) => ({
        id: date,
        label: dates.long(date),
        detail: [
          ...(date === today ? [text.daily.calendar.today] : []),
          text.daily.calendar.states[this.stateOf(date)],
        ].join(', '),
        verb: this.days.all[date]?.result ? text.daily.calendar.look : text.daily.calendar.play,
        choose: () => this.exits.open(date),
      }));
  }

  private goTo(wanted: string): void {
    const date = wanted > this.last ? this.last : wanted;
    this.month = monthOf(date);
    this.menu.select(date);
  }
}
