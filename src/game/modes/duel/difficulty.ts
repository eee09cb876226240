// Difficulty: the computer levels, and for a person what the Admiral knows of them.
// Takes a heading and what to do with the level; gives a menu.

import { LEVELS, type Level } from '../../../core/rules/commands';
import * as text from '../../../core/text';
import type { Services } from '../../career/services';
import { captainName, nameEntry } from '../../menus/captain-name';
import { illustrations } from '../../menus/illustrations';
import type { Entry } from '../../shell/menu';
import { MenuScreen, type Exits } from '../../shell/menu-screen';
import { ask } from '../../shell/question';

export interface DifficultyPlan {
  readonly heading: string;
  /** The Admiral will learn from this game, and use what it has learnt. */
  readonly isRemembered: boolean;
  readonly choose: (level: Level) => void;
  readonly exits: Exits;
}

function memoryEntries(services: Services, name: string, fleets: number): Entry[] {
  const { navigator, captains, feedback } = services;
  const act = () =>
    navigator.wait(captains.forget(name), (stored) =>
      feedback.notify(stored.ok ? text.habits.forgotten : stored.message),
    );
  const question = {
    heading: text.habits.forgetQuestion(name),
    consequence: text.habits.forgetConsequence,
    yes: text.habits.forget.label,
    act,
  };
  const forget = {
    id: 'forget',
    label: text.habits.forget.label,
    about: text.habits.forget.about(name),
    choose: () => ask(services, question),
  };
  return [{ ...nameEntry(services, 0), ...text.habits.captain }, ...(fleets ? [forget] : [])].map((entry) => ({
    ...entry,
    picture: illustrations.admiral,
  }));
}

export function difficultyScreen(
  { heading, isRemembered, choose, exits }: DifficultyPlan,
  services: Services,
): MenuScreen {
  const entries = (): Entry[] => {
    const name = captainName(services, 0);
    const fleets = services.captains.fleetsOf(name).length;
    const levels = LEVELS.map((level) => {
      const { label, about } = text.difficulty.levels[level];
      const memory =
        isRemembered && level === 'admiral'
          ? [text.habits.learns, ...(fleets ? [text.habits.remembers(name, fleets)] : [])]
          : [];
      return {
        id: level,
        label,

        about: [about, ...memory].join(' '),
        picture: illustrations[level],
        choose: () => choose(level),
      };
    });
    return [...levels, ...(isRemembered ? memoryEntries(services, name, fleets) : [])];
  };
  const badges = () => (isRemembered ? [{ text: text.habits.inShort, tone: 'plain' } as const] : []);
  return new MenuScreen({ name: 'Difficulty', heading, entries, exits, badges }, services.feedback);
}
