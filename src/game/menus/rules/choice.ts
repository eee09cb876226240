// Rule choice: which rules the next game is played by. It is remembered.
// Takes the settings and the player's own rule sets; gives everything on offer, and the one that is chosen.
import { at, cycle } from '../../../core/lists';
import { rulesName } from '../../../core/rules/naming';
import { PRESET_IDS, PRESETS } from '../../../core/rules/presets';
import { text } from '../../../core/text';
import type { NamedRules } from '../../career/maps';
import type { Needs } from '../../career/services';

const LADDERS = PRESET_IDS.filter((id) => id.startsWith('ladder'));

export const isLadder = ({ id }: NamedRules): boolean => LADDERS.some((ladder) => ladder === id);
export const isPreset = ({ id }: NamedRules): boolean => PRESET_IDS.some((preset) => preset === id);

/** In menus the five Ladders are one choice with an option. */
export const menuName = (choice: NamedRules): string =>
  isLadder(choice) ? text.rules.ladder : rulesName(choice.rules);

export class RuleChoice {
  constructor(private readonly services: Needs<'settings' | 'maps'>) {}

  /** The presets, with the Ladder at its remembered height, and then the player's own. */
  get all(): NamedRules[] {
    const { settings, maps } = this.services;
    const ladder = at(LADDERS, settings.current.ladderShips - 1);
    const presets = PRESET_IDS.filter((id) => id === ladder || !LADDERS.includes(id));
    return [...presets.map((id) => ({ id, rules: PRESETS[id] })), ...maps.list];
  }

  /** Classic, if the remembered rules are gone. */
  get chosen(): NamedRules {
    const { all } = this;
    return all.find(({ id }) => id === this.services.settings.current.rules) ?? at(all, 0);
  }

  choose(id: string): void {
    void this.services.settings.update({ rules: id });
  }

  turn(step: number): void {
    this.choose(
      cycle(
        this.all.map(({ id }) => id),
        this.chosen.id,
        step,
      ),
    );
  }

  climbLadder(step: number): void {
    const { settings } = this.services;
    const ladder = cycle(LADDERS, at(LADDERS, settings.current.ladderShips - 1), step);
    void settings.update({ ladderShips: LADDERS.indexOf(ladder) + 1, ...(isLadder(this.chosen) && { rules: ladder }) });
  }
}
