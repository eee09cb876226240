// Cabinet player select: the modes and rule sets that the operator offers, with their prices.
// Takes the cabinet and the modes' offers; gives a menu.

import { at } from '../../../core/lists';
import { rulesName } from '../../../core/rules/naming';
import { PRESET_IDS, PRESETS } from '../../../core/rules/presets';
import type { RuleSet } from '../../../core/rules/rule-set';
import { text } from '../../../core/text';
import { previewOf } from '../../menus/rules/preview';
import type { Offer } from '../../modes/mode';
import type { Feedback } from '../../shell/feedback';
import { choices, type Entry } from '../../shell/menu';
import { MenuScreen, type Exits } from '../../shell/menu-screen';
import type { Cabinet } from './cabinet';

export function cabinetSelectScreen(
  cabinet: Cabinet,
  feedback: Feedback,
  exits: Exits,
  offers: readonly Offer[],
): MenuScreen {
  let wanted: RuleSet | undefined;

  const entries = (): Entry[] => {
    const { price } = cabinet.operator.current;
    const offered: RuleSet[] = PRESET_IDS.filter((id) => cabinet.offers(id)).map((id) => PRESETS[id]);
    const rules = offered.find((other) => other === wanted) ?? at(offered, 0);
    const { picture, about } = previewOf(rules);
    const play = ({ id, entry, people, start }: Offer) => ({
      id,
      isMain: true,
      ...entry(),
      ...(price > 0 && {
        detail: people === 'each' ? text.cabinet.perPlayer({ price }) : text.cabinet.credits({ count: price * people }),
      }),
      choose() {
        const affordable = cabinet.affords(people === 'each' ? 1 : people);
        if (affordable.ok) start(rules);
        else feedback.refuse(affordable.message);
      },
    });
    const option = {
      id: 'rules',
      label: text.rules.label,
      ...choices(offered, rules, rulesName, (chosen) => (wanted = chosen)),
    };
    return [...offers.filter(({ id }) => cabinet.offers(id)).map(play), option].map((entry) => ({
      picture,
      about,
      ...entry,
    }));
  };
  return new MenuScreen(() => ({ name: 'PlayerSelect', heading: text.playerSelect.heading, entries, exits }), feedback);
}
