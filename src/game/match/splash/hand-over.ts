// The screen that hides the game while two people change places. It knows only the public view.
import { at } from '../../../core/lists';
import { otherSeat, type Seat } from '../../../core/rules/commands';
import type { View } from '../../../core/rules/view';
import * as text from '../../../core/text';
import type { Button } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import { latestAgainst } from '../../shell/board-picture';
import type { Feedback } from '../../shell/feedback';
import { passOn } from '../../shell/menu-screen';
import { Screen, type Mood, type Outline } from '../../shell/screen';
import { logLine, salvoLine, type LogLine } from '../battle/summaries';

export interface HandOverPlan {
  readonly publicView: View;
  readonly seat: Seat;
  /** There are pads about, and the device that passes this hand-over becomes the captain's own. */
  readonly isClaiming: boolean;
  readonly proceed: () => void;
  readonly pause: () => void;
}

const SHOTS_RECALLED = 3;

export class HandOverScreen extends Screen {
  readonly name = 'Splash';
  override readonly isCareful = true;
  override readonly endsRuns = true;
  readonly heading: string;
  readonly instruction: string;
  /** What the captain who is leaving has just done. */
  readonly lastShots: readonly LogLine[];

  constructor(
    private readonly plan: HandOverPlan,
    private readonly feedback: Feedback,
  ) {
    super();
    const { publicView: view, seat } = plan;
    const next = at(view.captains, seat).name;
    const rival = view.party ? text.party.everybodyElse : at(view.captains, otherSeat(seat)).name;
    this.heading = text.handOver.heading(next);
    const instruction = (view.phase === 'placing' ? text.handOver.toPlace : text.handOver.toFire)(next, rival);
    this.instruction = plan.isClaiming ? `${instruction} ${text.handOver.claim(next)}` : instruction;
    const salvo = salvoLine(view, seat, null);
    const shots = latestAgainst(view, seat).map((report) => logLine(view, report, null));
    this.lastShots = [...shots.filter((shot) => !salvo.length || shot.tone === 'sunk'), ...salvo].slice(
      -SHOTS_RECALLED,
    );
  }

  override get mood(): Mood {
    return this.plan.publicView.phase === 'placing' ? 'menu' : 'battle';
  }

  outline(): Outline {
    return { heading: this.heading, notes: [...this.lastShots.map((line) => line.sentence), this.instruction] };
  }

  prompts(): Prompt[] {
    return [
      { button: 'confirm', label: text.handOver.ready },
      { button: 'pause', label: text.common.pause },
    ];
  }

  override show(): void {
    this.feedback.cue('turn');
    this.feedback.say(this.instruction);
  }

  protected override press(button: Button): void {
    passOn(button, { back: this.plan.pause, proceed: this.plan.proceed }, this.feedback);
  }
}
