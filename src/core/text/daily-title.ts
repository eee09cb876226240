// What the title screen says of the daily sea. The rest is in daily.ts, which loads with the mode.
import { counted } from './grammar';

export const daily = {
  label: 'Daily',
  finishYesterday: 'Yesterday’s sea',
  streak: (days: number) => `Streak: ${counted(days, 'day')}`,
  streakAtStake: (days: number) => `Streak: ${counted(days, 'day')}. Today’s sea is waiting`,
};
