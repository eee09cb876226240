// The stored daily seas, one key for each month, so that years of them cost the title screen little.
import * as v from 'valibot';
import { localDate, monthOf, offsetAt } from '../../../core/daily/dates';
import {
  DateSchema,
  DaySchema,
  goesOnFrom,
  mergeDays,
  standingDay,
  type Day,
  type Days,
} from '../../../core/daily/day';
import { streaksOf } from '../../../core/daily/streak';
import type { Format } from '../../../core/formats/format';
import { ok, refuse, type Result } from '../../../core/result';
import type { Needs } from '../../career/services';
import { plain } from '../../storage/codec';
import { Collection } from '../../storage/collection';

/** Before a month, it makes a key. Before a date, it names the game that is running. */
export const PREFIX = 'daily/';

const MONTH_FORMAT: Format<{ days: Days }> = {
  schema: v.object({ days: v.record(DateSchema, DaySchema) }),
  migrations: [],
};

export class DailyDays {
  /** As of the last `refresh`, with all that has been kept since. */
  all: Days = {};
  private readonly months: Collection<{ days: Days }>;

  constructor(private readonly services: Needs<'store' | 'scheduler'>) {
    this.months = new Collection(services.store, {
      prefix: PREFIX,
      codec: plain(MONTH_FORMAT),
      merge: (main, spare) => ({ days: mergeDays(main.days, spare.days) }),
    });
  }

  get today(): string {
    return localDate(this.services.scheduler.date());
  }

  get streaks(): { current: number; best: number } {
    return streaksOf(this.all, { date: this.today, offset: offsetAt(this.services.scheduler.date()) });
  }

  async refresh(): Promise<void> {
    await this.months.refresh();
    this.all = this.months.values.reduce((all, { days }) => mergeDays(all, days), this.all);
  }

  /** `null` for a sea that is not begun. A month that is damaged or too new refuses, and is left alone. */
  async read(date: string): Promise<Result<Day | null>> {
    await this.refresh();
    const month = this.months.entries.find(({ id }) => id === monthOf(date))?.value;
    return month && !month.ok ? month : ok(this.all[date] ?? null);
  }

  /** Refuses as `overtaken` if another tab has made moves that this account lacks. The stored one then stays. */
  async keep(date: string, day: Day): Promise<Result> {
    let overtaker: Day | undefined;
    this.all = { ...this.all, [date]: day };
    const written = await this.months.update(monthOf(date), (month) => {
      const stored = month?.days[date];
      overtaker = stored && !goesOnFrom(day, stored) ? stored : undefined;
      const kept = overtaker ?? (stored?.result ? standingDay(day, stored) : day);
      return { days: { ...month?.days, [date]: kept } };
    });
    if (overtaker) this.all = { ...this.all, [date]: overtaker };
    return overtaker ? refuse('overtaken') : written;
  }
}
