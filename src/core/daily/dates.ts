// Calendar dates as `YYYY-MM-DD`. They are counted in UTC, where every day is equally long.
import { wrap } from '../lists';
import { plainSquares } from '../rules/coordinates';

export const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;

const dateAt = (ms: number): string => new Date(ms).toISOString().slice(0, 10);

export const addDays = (date: string, days: number): string => dateAt(Date.parse(date) + days * DAY_MS);
export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;
/** 0 is Monday. */
export const weekdayOf = (date: string): number => wrap(new Date(date).getUTCDay() - 1, 7);
/** `YYYY-MM`. */
export const monthOf = (date: string): string => date.slice(0, 7);

/** How many minutes this device's clock is ahead of UTC at that moment. */
export const offsetAt = (ms: number): number => 0 - new Date(ms).getTimezoneOffset();
export const localDate = (ms: number): string => dateAt(ms + offsetAt(ms) * MINUTE_MS);

/** The day may have 23 or 25 hours. */
export const msToMidnight = (ms: number): number => new Date(ms).setHours(24, 0, 0, 0) - ms;

export const isDate = (date: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(date) && !Number.isNaN(Date.parse(date)) && addDays(date, 0) === date;

/** Also reads `2027-1-5`, `2027/01/05` and any kind of dash. */
export function parseDate(typed: string): string | null {
  const parts = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(plainSquares(typed).replace(/\s/g, ''));
  const date = parts
    ?.slice(1)
    .map((part) => part.padStart(2, '0'))
    .join('-');
  return date && isDate(date) ? date : null;
}
