// Numbers, dates, lists and quotations, as the current language writes them.
import { text } from './catalogue';
import { inKnownSpaces, language } from './language';

const LONGEST_EXCERPT = 40;

/** `a, b and c`. */
export const listed = (items: readonly string[]): string => language().lists.format(items);
/** `a, b or c`. */
export const eitherOf = (items: readonly string[]): string =>
  new Intl.ListFormat(language().facts.locale, { type: 'disjunction' }).format(items);
/** `a, b, c`. */
export const inRow = (items: readonly string[]): string => items.join(text.common.comma);
/** With a full stop, unless it ends in a mark of its own. */
export const sentence = (words: string): string =>
  /\p{Sentence_Terminal}$/u.test(words) ? words : text.common.sentence({ words });

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
export const midSentence = (words: string): string =>
  language().facts.keepsCapitals ? words : words.charAt(0).toLowerCase() + words.slice(1);

/** What somebody typed, cut short and with nothing in it that could steer a terminal. */
export function excerpt(typed: string): string {
  const letters = Array.from(typed.slice(0, LONGEST_EXCERPT * 4).replace(/\p{Cc}/gu, ' '));
  return `${letters.slice(0, LONGEST_EXCERPT).join('')}${letters.length > LONGEST_EXCERPT ? '…' : ''}`;
}

export const figure = (number: number): string => inKnownSpaces(number.toLocaleString(language().facts.locale));

/** A share in whole percent, with no sign. Rounding never makes 0 or 100 of what is not. */
export function percentFigure(share: number): string {
  if (share > 0 && share < 0.005) return '<1';
  return String(Math.min(Math.round(share * 100), share < 1 - 1e-9 ? 99 : 100));
}

/** On a vast sea every chance is small, so small ones keep a decimal or two. */
export function percent(share: number): string {
  const small = share > 0 && share < 0.00005 ? `<${figure(0.01)}` : figure(Number((share * 100).toFixed(2)));
  return text.common.percent({ figure: share < 0.0095 ? small : percentFigure(share) });
}

/** Time left, as a clock shows it: `1:05`. */
export function minutes(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A format is slow to make, and a calendar or a list of saves uses one many times. */
function dateFormat(parts: Intl.DateTimeFormatOptions) {
  const formats = new Map<string, Intl.DateTimeFormat>();
  return (date: number | string): string => {
    const { locale } = language().facts;
    const format = formats.get(locale) ?? new Intl.DateTimeFormat(locale, parts);
    formats.set(locale, format);
    return inKnownSpaces(format.format(new Date(date)));
  };
}

/** `moment` and `day` take a time, in this device's zone. The others take a `YYYY-MM-DD`. */
export const dates = {
  moment: dateFormat({ dateStyle: 'medium', timeStyle: 'short' }),
  day: dateFormat({ dateStyle: 'medium' }),
  long: dateFormat({ weekday: 'long', day: 'numeric', month: 'long', timeZone: 'UTC' }),
  short: dateFormat({ weekday: 'short', day: 'numeric', month: 'short', timeZone: 'UTC' }),
  month: dateFormat({ month: 'long', year: 'numeric', timeZone: 'UTC' }),
  weekday: dateFormat({ weekday: 'short', timeZone: 'UTC' }),
};
