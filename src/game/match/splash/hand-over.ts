// The screen that hides the game while two people change places. It knows only the public view.
import { otherSeat, type Seat } from '../../../core/rules/commands';
import { nameIn } from '../../../core/rules/naming';
import type { View } from '../../../core/rules/view';
import { text } from '../../../core/text';
import type { Button } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import { latestAgainst } from '../../shell/board-picture';
import type { Feedback } from '../../shell/feedback';
import { passOn } from '../../shell/menu-screen';
import { Screen, type Mood, type Outline } from '../../shell/screen';
import { portraitIn, type Portrait } from '../battle/portrait';
import { battleMood } from '../battle-mood';
import { logLine, salvoLine, type LogLine } from '../battle/summaries';
import type { FacePicker } from '../face-picker';

export interface HandOverPlan {
  readonly publicView: View;
  readonly seat: Seat;
  /** There are pads about, and the device that passes this hand-over becomes the captain's own. */
  readonly isClaiming: boolean;
  readonly picker: FacePicker | null;
  readonly proceed: () => void;
  readonly pause: () => void;
}

const SHOTS_RECALLED = 3;

export class HandOverScreen extends Screen {
  readonly name = 'Splash';
  override readonly isCareful = true;
  override readonly endsRuns = true;

  constructor(
    private readonly plan: HandOverPlan,
    private readonly feedback: Feedback,
  ) {
    super();
  }

  get heading(): string {
    return text.handOver.heading({ name: nameIn(this.plan.publicView, this.plan.seat) });
  }

  get instruction(): string {
    const { publicView: view, seat, isClaiming } = this.plan;
    const name = nameIn(view, seat);
    const rival = view.party ? text.party.everybodyElse : nameIn(view, otherSeat(seat));
    const instruction = (view.phase === 'placing' ? text.handOver.toPlace : text.handOver.toFire)({ name, rival });
    return isClaiming ? `${instruction} ${text.handOver.claim({ name })}` : instruction;
  }

  /** Those at the next captain's sea. Of a salvo, only its sinkings and its sum. */
  get lastShots(): readonly LogLine[] {
    const { publicView: view, seat } = this.plan;
    const salvo = salvoLine(view, seat, null);
    const shots = latestAgainst(view, seat).map((report) => logLine(view, report, null));
    return [...shots.filter((shot) => !salvo.length || shot.tone === 'sunk'), ...salvo].slice(-SHOTS_RECALLED);
  }

  override get mood(): Mood {
    return this.plan.publicView.phase === 'placing' ? 'menu' : battleMood(this.plan.publicView);
  }

  /** Of the captain who takes over. */
  get portrait(): Portrait {
    const { publicView, seat, picker } = this.plan;
    return { ...portraitIn(publicView, seat), ...(picker && { character: picker.character }) };
  }

  get isPicking(): boolean {
    return this.plan.picker !== null;
  }

  private get playingAs(): string {
    return text.rivals.playingAs({ character: text.characters[this.portrait.character] });
  }

  outline(): Outline {
    const notes = [...this.lastShots.map((line) => line.sentence), this.instruction];
    return { heading: this.heading, notes: this.isPicking ? [...notes, this.playingAs] : notes };
  }

  prompts(): Prompt[] {
    return [
      { button: 'confirm', label: text.handOver.ready },
      ...(this.isPicking ? [{ button: 'right', label: text.rivals.next } as const] : []),
      { button: 'pause', label: text.common.pause },
    ];
  }

  override show(): void {
    this.feedback.cue('turn');
    this.feedback.say(this.instruction);
  }

  protected override press(button: Button): void {
    const { picker, pause } = this.plan;
    const proceed = () => {
      picker?.settle();
      this.plan.proceed();
    };
    if (!picker || (button !== 'left' && button !== 'right'))
      return passOn(button, { back: pause, proceed }, this.feedback);
    picker.turn(button === 'left' ? -1 : 1);
    this.feedback.speak({ character: picker.character, expression: 'calm', syllables: 2 });
    this.feedback.say(this.playingAs);
  }
}
