// Cabinet player select: the modes and rule sets that the operator offers, with their prices.
// Takes the cabinet and the ways to start; gives a menu.

import { at } from '../../../core/lists';
import { PRESET_IDS, PRESETS } from '../../../core/rules/presets';
import type { RuleSet } from '../../../core/rules/rule-set';
import * as text from '../../../core/text';
import type { Cabinet } from '../../cabinet/cabinet';
import { OFFERED_MODES } from '../../cabinet/operator-settings';
import type { Feedback } from '../../feedback';
import { choices, type Entry } from '../menu';
import { MenuScreen, type Exits } from '../menu-screen';
import { previewOf } from '../rules/preview';

export type OfferedMode = (typeof OFFERED_MODES)[number];

const PEOPLE: Record<OfferedMode, number> = { solo: 1, hotseat: 2, party: 1 };

export function cabinetSelectScreen(
  cabinet: Cabinet,
  feedback: Feedback,
  exits: Exits,
  start: (mode: OfferedMode, rules: RuleSet) => void,
): MenuScreen {
  let wanted: RuleSet | undefined;

  const entries = (): Entry[] => {
    const { price } = cabinet.operator.current;
    const offered: RuleSet[] = PRESET_IDS.filter((id) => cabinet.offers(id)).map((id) => PRESETS[id]);
    const rules = offered.find((other) => other === wanted) ?? at(offered, 0);
    const { picture, about } = previewOf(rules);
    const play = (mode: OfferedMode) => ({
      id: mode,
      label: text.playerSelect[mode],
      ...(price > 0 && {
        detail: mode === 'party' ? text.kiosk.perPlayer(price) : text.kiosk.credits(price * PEOPLE[mode]),
      }),
      ...(mode === 'party' && { title: text.playerSelect.party, about: text.playerSelect.aboutParty }),
      choose() {
        const affordable = cabinet.affords(PEOPLE[mode]);
        if (affordable.ok) start(mode, rules);
        else feedback.refuse(affordable.message);
      },
    });
    const option = {
      id: 'rules',
      label: text.rules.label,
      ...choices(
        offered,
        rules,
        ({ name }) => name,
        (chosen) => (wanted = chosen),
      ),
    };
    return [...OFFERED_MODES.filter((mode) => cabinet.offers(mode)).map(play), option].map((entry) => ({
      picture,
      about,
      title: rules.name,
      ...entry,
    }));
  };
  return new MenuScreen({ name: 'PlayerSelect', heading: text.playerSelect.heading, entries, exits }, feedback);
}
