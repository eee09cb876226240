// The lobby's menu: the three ways into an online match, and the rules, clock, name and face to play with.

import { rulesName } from '../../../core/rules/naming';
import { presetIdOf, type PresetId } from '../../../core/rules/presets';
import type { RuleSet } from '../../../core/rules/rule-set';
import { text } from '../../../core/text';
import type { Services } from '../../career/services';
import { faceEntry } from '../../menus/captain-face';
import { nameEntry } from '../../menus/captain-name';
import { menuName, RuleChoice } from '../../menus/rules/choice';
import { previewOf } from '../../menus/rules/preview';
import { toggle, type Entry } from '../../shell/menu';
import { MenuScreen, type Exits } from '../../shell/menu-screen';
import type { Reach } from './find-server';

export interface LobbyActions {
  readonly quickMatch: (preset: PresetId) => void;
  readonly invite: (rules: RuleSet, isTimed: boolean) => void;
  readonly enterCode: () => void;
}

/** The first captain's name, which is the one that goes online. */
export const ownNameEntry = (services: Services): Entry => ({
  ...nameEntry(services, 0, () => text.lobby.name.heading),
  ...text.lobby.name,
  value: services.settings.current.names[0] || text.lobby.name.none,
});

export function lobbyScreen(services: Services, { reach }: Reach, actions: LobbyActions, exits: Exits): MenuScreen {
  const { feedback, settings } = services;
  const choice = new RuleChoice(services);

  const entries = (): Entry[] => {
    const { chosen } = choice;
    const { rules } = chosen;
    const { picture, about, fit } = previewOf(rules);
    const { timesInvitations } = settings.current;
    const preset = presetIdOf(rules);
    return [
      {
        id: 'quick',
        ...text.lobby.quick,
        choose: () => (preset ? actions.quickMatch(preset) : feedback.refuse(text.lobby.presetsOnly)),
      },
      {
        id: 'invite',
        label: text.lobby.invite.label,
        about: `${text.lobby.invite.about} ${text.lobby.widen[reach]}`,
        choose: () => (fit.ok ? actions.invite(rules, timesInvitations) : feedback.refuse(fit.message)),
      },
      { id: 'code', ...text.lobby.enter, choose: actions.enterCode },
      {
        id: 'rules',
        label: text.rules.label,
        value: menuName(chosen),
        title: rulesName(rules),
        about,
        adjust: (step: number) => choice.turn(step),
      },
      {
        id: 'clock',
        ...text.lobby.clock,
        ...toggle(timesInvitations, (on) => void settings.update({ timesInvitations: on })),
      },
      ownNameEntry(services),
      faceEntry(services, 0),
    ].map((entry) => ({ picture, ...entry }));
  };
  const badges = () => [{ text: text.lobby.reach[reach], tone: reach === 'computer' ? 'plain' : 'good' }] as const;
  return new MenuScreen(() => ({ name: 'Lobby', heading: text.lobby.heading, entries, exits, badges }), feedback);
}
