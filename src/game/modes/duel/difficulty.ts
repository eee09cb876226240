// The computer's levels as captains to challenge, with a person's record against each and what the Admiral knows of them.
import { LEVEL_CHARACTERS } from '../../../core/rules/cast';
import type { Character } from '../../../core/rules/characters';
import { LEVELS, type Level } from '../../../core/rules/commands';
import { inRow, shownName, text } from '../../../core/text';
import type { Services } from '../../career/services';
import { describeRivalry } from '../../match/rivalry';
import { captainName, nameEntry } from '../../menus/captain-name';
import type { Entry } from '../../shell/menu';
import { MenuScreen, type Exits } from '../../shell/menu-screen';
import { ask } from '../../shell/question';
import { winsAgainst } from './opponent';

export interface DifficultyPlan {
  readonly heading: () => string;
  /** The Admiral will learn from this game, and use what it has learnt. */
  readonly isRemembered: boolean;
  readonly choose: (level: Level) => void;
  readonly exits: Exits;
}

export interface Challenger {
  readonly level: Level;
  readonly character: Character;
  readonly label: string;
  readonly name: string;
  /** `null` where none is kept. */
  readonly record: string | null;
}

function challenger(level: Level, isRemembered: boolean, services: Services): Challenger {
  const character = LEVEL_CHARACTERS[level];
  const name = text.characters[character];
  const wins = winsAgainst(services, captainName(services, 0), level);
  const record = isRemembered ? describeRivalry(wins, [null, name]) : null;
  return { level, character, label: text.difficulty.levels[level].label, name, record };
}

function memoryEntries(services: Services, name: string, fleets: number): Entry[] {
  const { navigator, captains, feedback } = services;
  const act = () =>
    navigator.wait(captains.forget(name), (stored) =>
      feedback.notify(stored.ok ? text.habits.forgotten : stored.message),
    );
  const question = () => ({
    heading: text.habits.forgetQuestion({ name: shownName(name) }),
    consequence: text.habits.forgetConsequence,
    yes: text.habits.forget.label,
    act,
  });
  const forget = {
    id: 'forget',
    label: text.habits.forget.label,
    about: text.habits.forget.about({ name: shownName(name) }),
    choose: () => ask(services, question),
  };
  return [{ ...nameEntry(services, 0), ...text.habits.captain }, ...(fleets ? [forget] : [])];
}

export class DifficultyScreen extends MenuScreen {
  private readonly rivals: () => Challenger[];

  constructor({ heading, isRemembered, choose, exits }: DifficultyPlan, services: Services) {
    const rivals = () => LEVELS.map((level) => challenger(level, isRemembered, services));
    const entries = (): Entry[] => {
      const player = captainName(services, 0);
      const fleets = services.captains.fleetsOf(player).length;
      const memory = [
        text.habits.learns,
        ...(fleets ? [text.habits.remembers({ fleets, name: shownName(player) })] : []),
      ];
      const levels = rivals().map(({ level, label, name, record }) => ({
        id: level,
        label,
        detail: record ? inRow([name, record]) : name,
        about: [text.difficulty.levels[level].about, ...(isRemembered && level === 'admiral' ? memory : [])].join(' '),
        choose: () => choose(level),
      }));
      return [...levels, ...(isRemembered ? memoryEntries(services, player, fleets) : [])];
    };
    const badges = () => (isRemembered ? [{ text: text.habits.inShort, tone: 'plain' } as const] : []);
    super(() => ({ name: 'Difficulty', heading: heading(), entries, exits, badges }), services.feedback);
    this.rivals = rivals;
    this.menu.select(services.settings.current.level);
  }

  /** They are the menu's first entries. */
  get challengers(): Challenger[] {
    return this.rivals();
  }
}
