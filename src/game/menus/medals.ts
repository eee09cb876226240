// The list of medals: those that have been earned, and what the others take.
import { dates, text } from '../../core/text';
import type { Needs } from '../career/services';
import type { Entry } from '../shell/menu';
import { MenuScreen, type Exits } from '../shell/menu-screen';

export interface MedalEntry extends Entry {
  readonly isEarned: boolean;
}

export function medalsEntry(
  { medals, navigator, feedback }: Needs<'medals' | 'navigator' | 'feedback'>,
  exits: Exits,
): Entry {
  const { count, list } = text.medals;
  const entries = () =>
    medals.all.map(({ id, date }): MedalEntry => ({
      id,
      label: list[id].name,
      detail: date === null ? text.medals.notYet : dates.day(date),
      about: list[id].deed,
      isEarned: date !== null,
    }));
  const earned = entries().filter(({ isEarned }) => isEarned).length;
  const choose = () =>
    navigator.push(new MenuScreen(() => ({ name: 'Medals', heading: text.medals.heading, entries, exits }), feedback));
  return {
    id: 'medals',
    label: text.medals.heading,
    detail: count({ earned, all: medals.all.length }),
    about: text.medals.about,
    choose,
  };
}
