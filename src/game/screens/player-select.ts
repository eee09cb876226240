// Player select: who plays, and by which rules.
// Takes the ways to start each mode; gives a menu with the chosen rules' sea and fleet beside it.
import type { Refusal } from '../../core/result';
import { PRESETS } from '../../core/rules/presets';
import type { RuleSet } from '../../core/rules/rule-set';
import * as text from '../../core/text';
import type { NamedRules } from '../career/maps';
import type { Mode } from '../flow/match';
import { findServer } from '../online/find-server';
import type { Services } from '../services';
import type { Entry } from './menu';
import { MenuScreen, type Exits } from './menu-screen';
import { isLadder, menuName, RuleChoice } from './rules/choice';
import { openEditor, type EditorPlan } from './rules/editor';
import { galleryScreen } from './rules/gallery';
import { previewOf } from './rules/preview';

interface Ways {
  readonly start: (mode: Mode, rules: RuleSet) => void;
  readonly online: () => void;
  readonly party: () => void;
}

const words = text.rules;

export function playerSelectScreen(services: Services, exits: Exits, { start, online, party }: Ways): MenuScreen {
  const { navigator, feedback } = services;
  const choice = new RuleChoice(services);
  const depth = navigator.depth + 1;
  let noServer: Refusal | null = null;
  void findServer(services.site).then((found) => {
    noServer = found.ok ? null : found;
    feedback.changed();
  });
  const edit = (plan: Omit<EditorPlan, 'finish'>) =>
    openEditor(services, choice, { ...plan, finish: () => navigator.popTo(depth) });

  /** The one thing that the Ladder and the Skirmish each let a player change. */
  const options = (chosen: NamedRules): Entry[] => {
    const { fleet, sea } = chosen.rules;
    if (isLadder(chosen))
      return [
        {
          id: 'ladder',
          label: words.ladderShips,
          value: String(fleet.length),
          adjust: (step) => choice.climbLadder(step),
        },
      ];
    if (chosen.rules !== PRESETS.skirmish) return [];
    const resize = (step: number) =>
      edit({ from: chosen, size: { width: sea.width + step, height: sea.height + step } });
    return [{ id: 'sea', ...words.sea, value: words.size(sea.width, sea.height), adjust: resize }];
  };

  const entries = (): Entry[] => {
    const { chosen } = choice;
    const { picture, about, fit } = previewOf(chosen.rules);
    const openGallery = () => navigator.push(galleryScreen(services, choice, exits, edit));
    const play = (mode: Mode) => ({
      id: mode,
      label: text.playerSelect[mode],
      choose: () => (fit.ok ? start(mode, chosen.rules) : feedback.refuse(fit.message)),
    });
    const why = noServer && {
      detail: text.lobby.unavailable,
      title: text.lobby.unavailable,
      about: noServer.message,
      isWarning: true,
    };
    return [
      play('solo'),
      play('hotseat'),
      { id: 'online', label: text.playerSelect.online, choose: online, ...why },
      play('watch'),
      {
        id: 'party',
        label: text.playerSelect.party,
        title: text.playerSelect.party,
        about: text.playerSelect.aboutParty,
        choose: party,
      },
      {
        id: 'rules',
        label: words.label,
        value: menuName(chosen),
        verb: words.gallery,
        adjust: (step: number) => choice.turn(step),
        choose: openGallery,
      },
      ...options(chosen),
    ].map((entry) => ({ picture, about, title: chosen.rules.name, ...entry }));
  };
  return new MenuScreen({ name: 'PlayerSelect', heading: text.playerSelect.heading, entries, exits }, feedback);
}
