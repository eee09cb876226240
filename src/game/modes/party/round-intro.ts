// Round intro: the next round's map, its rules and its goal, before the clock starts.
// Takes the party's plan and the round; gives a screen that anybody can pass.

import { at } from '../../../core/lists';
import type { PartyPlan } from '../../../core/party/plan';
import { rulesAbout, rulesName } from '../../../core/rules/naming';
import * as text from '../../../core/text';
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
  readonly round: string;
  readonly mapName: string;
  readonly about: string;
  readonly terms: string;
  readonly goal: string;
  /** Its ships are an example, and nobody's fleet. */
  readonly picture: BoardPicture;

  constructor(
    { maps, settings }: PartyPlan,
    round: number,
    private readonly exits: Record<'back' | 'escape' | 'proceed', () => void>,
    private readonly feedback: Feedback,
  ) {
    super();
    const rules = at(maps, round);
    this.round = text.party.round(round + 1, maps.length);
    this.mapName = rulesName(rules);
    this.about = rulesAbout(rules);
    this.terms = previewOf(rules).terms;
    this.goal = text.party.goal(settings.mode, settings.lives, settings.minutes);
    this.picture = previewOf(rules).picture;
  }

  outline(): Outline {
    return {
      heading: text.common.option(this.round, this.mapName),
      notes: [this.about, this.terms, this.goal].filter(Boolean),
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
    this.feedback.say([`${heading}.`, ...notes].join(' '));
  }

  protected override press(button: Button): void {
    passOn(button, this.exits, this.feedback);
  }
}
