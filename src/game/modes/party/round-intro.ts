// Round intro: the next round's map, its rules and its goal, before the clock starts.
// Takes the party's plan and the round; gives a screen that anybody can pass.

import { at } from '../../../core/lists';
import type { PartyPlan } from '../../../core/party/plan';
import { rulesAbout, rulesName } from '../../../core/rules/naming';
import { sentence, text } from '../../../core/text';
import type { Button } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import { previewOf } from '../../menus/rules/preview';
import type { BoardPicture } from '../../shell/board-picture';
import type { Feedback } from '../../shell/feedback';
import { passOn } from '../../shell/menu-screen';
import { Screen, type Outline } from '../../shell/screen';

export class RoundIntroScreen extends Screen {
  readonly name = 'RoundIntro';
  override readonly isCareful = true;
  override readonly awaitsStart = true;
  /** Its ships are an example, and nobody's fleet. */
  readonly picture: BoardPicture;

  constructor(
    private readonly plan: PartyPlan,
    private readonly round: number,
    private readonly exits: Record<'back' | 'escape' | 'proceed', () => void>,
    private readonly feedback: Feedback,
  ) {
    super();
    this.picture = previewOf(at(plan.maps, round)).picture;
  }

  get words(): Record<'round' | 'mapName' | 'about' | 'terms' | 'goal', string> {
    const { maps, settings } = this.plan;
    const rules = at(maps, this.round);
    return {
      round: text.party.round({ round: this.round + 1, rounds: maps.length }),
      mapName: rulesName(rules),
      about: rulesAbout(rules),
      terms: previewOf(rules).terms,
      goal: text.party.goal(settings),
    };
  }

  outline(): Outline {
    const { round, mapName, about, terms, goal } = this.words;
    return {
      heading: text.common.option({ label: round, value: mapName }),
      notes: [about, terms, goal].filter(Boolean),
    };
  }

  prompts(): Prompt[] {
    return [
      { button: 'confirm', label: text.party.begin },
      { button: 'back', label: text.common.back },
    ];
  }

  override show(): void {
    const { heading, notes = [] } = this.outline();
    this.feedback.cue('turn');
    this.feedback.say([sentence(heading), ...notes].join(' '));
  }

  protected override press(button: Button): void {
    passOn(button, this.exits, this.feedback);
  }
}
