// The daily mode: one sonar puzzle for each date, and a streak. The rest loads on first use.
import { addDays } from '../../../core/daily/dates';
import { isOnTime } from '../../../core/daily/streak';
import { text } from '../../../core/text';
import { whenLoaded } from '../../shell/later';
import type { Mode, ModeContext } from '../mode';
import { DailyDays, PREFIX } from './days';

export function dailyMode(context: ModeContext): Mode {
  const { services } = context;
  if (!services.venue.has('history')) return {};
  const days = new DailyDays(services);
  const open = (date: string) =>
    whenLoaded(services, import('./daily-flow'), ({ DailyFlow }) => new DailyFlow(context, days).open(date));
  return {
    titleEntries() {
      const yesterday = addDays(days.today, -1);
      const day = days.all[yesterday];
      const finish = { id: 'yesterday', label: text.daily.finishYesterday, choose: () => open(yesterday) };
      return [
        {
          id: 'daily',
          label: text.daily.label,
          about: text.welcome.aboutDaily,
          isMain: true,
          choose: () => open(days.today),
        },
        ...(day && !day.result && isOnTime(yesterday, day) ? [finish] : []),
      ];
    },
    refresh: () => days.refresh(),
    badges() {
      const { current } = days.streaks;
      const words = days.all[days.today]?.result ? text.daily.streak : text.daily.streakAtStake;
      return current ? [{ text: words({ days: current }), tone: 'focus' }] : [];
    },
    begin(address, recovering) {
      const date = recovering?.startsWith(PREFIX)
        ? recovering.slice(PREFIX.length)
        : address.has('daily') && days.today;
      if (date) open(date);
      return Boolean(date);
    },
  };
}
