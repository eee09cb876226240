// The PlayerSelect menu: who plays, by which rules, and whether hotseat shares the screen.
import { PRESETS } from '../../core/rules/presets';
import { text } from '../../core/text';
import type { NamedRules } from '../career/maps';
import type { Services } from '../career/services';
import { isLadder, menuName, RuleChoice } from '../menus/rules/choice';
import { openEditor, type EditorPlan } from '../menus/rules/editor';
import { galleryScreen } from '../menus/rules/gallery';
import { previewOf } from '../menus/rules/preview';
import type { Offer } from '../modes/mode';
import type { Entry } from '../shell/menu';
import { MenuScreen, type Exits } from '../shell/menu-screen';

export function playerSelectScreen(services: Services, exits: Exits, offers: readonly Offer[]): MenuScreen {
  const { navigator, feedback, settings } = services;
  const choice = new RuleChoice(services);
  const depth = navigator.depth + 1;
  const edit = (plan: Omit<EditorPlan, 'finish'>) =>
    openEditor(services, choice, { ...plan, finish: () => navigator.popTo(depth) });

  /** The one thing that the Ladder and the Skirmish each let a player change. */
  const options = (chosen: NamedRules): Entry[] => {
    const { fleet, sea } = chosen.rules;
    if (isLadder(chosen))
      return [
        {
          id: 'ladder',
          label: text.rules.ladderShips,
          value: String(fleet.length),
          adjust: (step) => choice.climbLadder(step),
        },
      ];
    if (chosen.rules !== PRESETS.skirmish) return [];
    const resize = (step: number) =>
      edit({ from: chosen, size: { width: sea.width + step, height: sea.height + step } });
    return [
      {
        id: 'sea',
        ...text.rules.sea,
        value: text.rules.size({ width: sea.width, height: sea.height }),
        adjust: resize,
      },
    ];
  };

  const entries = (): Entry[] => {
    const { chosen } = choice;
    const { sharedScreen } = settings.current;
    const { picture, about, fit } = previewOf(chosen.rules);
    const openGallery = () => navigator.push(galleryScreen(services, choice, exits, edit));
    const play = ({ id, entry, usesRules, start }: Offer) => ({
      id,
      isMain: true,
      ...entry(),
      ...(id === 'hotseat' && !sharedScreen && { about: text.playerSelect.aboutHandOvers }),
      choose: () => (fit.ok || !usesRules ? start(chosen.rules) : feedback.refuse(fit.message)),
    });
    return [
      ...offers.map(play),
      {
        id: 'rules',
        label: text.rules.label,
        value: menuName(chosen),
        verb: text.rules.gallery,
        adjust: (step: number) => choice.turn(step),
        choose: openGallery,
      },
      ...options(chosen),
      {
        id: 'shared',
        ...text.playerSelect.sharedScreen,
        isChecked: sharedScreen,
        adjust: () => void settings.update({ sharedScreen: !sharedScreen }),
      },
    ].map((entry) => ({ picture, about, ...entry }));
  };
  return new MenuScreen(() => ({ name: 'PlayerSelect', heading: text.playerSelect.heading, entries, exits }), feedback);
}
