// Winner splash: who won and how well, with both fleets revealed.
// Takes the final view and the exits; gives a screen that leads on, or to a rematch.
import { at } from '../../../core/lists';
import { otherSeat, type Seat } from '../../../core/rules/commands';
import { accuracy, type View } from '../../../core/rules/view';
import * as text from '../../../core/text';
import type { Button } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import { seaPicture, type BoardPicture } from '../../shell/board-picture';
import type { Badge, Feedback } from '../../shell/feedback';
import { Menu } from '../../shell/menu';
import { takeExit, type Shortcut } from '../../shell/menu-screen';
import { Screen, type Mood, type Outline } from '../../shell/screen';

export interface WinnerPlan {
  readonly view: View;
  readonly winner: Seat;
  /** The one person in the game, if there is just one. */
  readonly you: Seat | null;
  /** How the game ended, if not with the last ship. */
  readonly summary?: string | null;
  /** Words on the score, and what the Admiral has noticed. */
  readonly remarks: readonly (string | null)[];
  readonly badges?: readonly Badge[];
  readonly shortcuts?: readonly Shortcut[];
  readonly proceed: () => void;
  readonly rematch: (() => void) | null;
}

export class WinnerScreen extends Screen {
  readonly name = 'Splash';
  override readonly isCareful = true;
  readonly menu: Menu;
  readonly isDefeat: boolean;
  readonly heading: string;
  readonly summary: string;
  readonly remark: string | null;
  /** Each sea, with the record of the captain whose fleet it is. */
  readonly sides: readonly {
    readonly board: BoardPicture;
    readonly name: string;
    readonly record: string;
    readonly hasWon: boolean;
  }[];

  private hasShown = false;

  constructor(
    private readonly plan: WinnerPlan,
    private readonly feedback: Feedback,
  ) {
    super();
    const { view, winner, you } = plan;
    const percent = (seat: Seat) => Math.round(accuracy(at(view.captains, seat)) * 100);
    const champion = at(view.captains, winner);
    const wins = text.winner.wins(champion.name);
    this.isDefeat = you !== null && you !== winner;
    this.heading = you === null ? wins : this.isDefeat ? text.winner.defeat : text.winner.victory;
    this.summary =
      plan.summary ??
      text.winner.summary(you === winner ? text.winner.youWin : wins, champion.missiles, percent(winner));
    this.remark = plan.remarks.filter(Boolean).join(' ') || null;
    this.sides = (you === null ? [0, 1] : [otherSeat(you), you]).map((seat) => {
      const { name, missiles } = at(view.captains, seat);
      const label = you === null ? text.board.of(name) : seat === you ? text.board.own : text.board.enemy;
      return {
        board: seaPicture(view, seat, label),
        name,
        record: text.winner.record(missiles, percent(seat)),
        hasWon: seat === winner,
      };
    });
    const entries = () => [
      { id: 'continue', label: text.winner.continue, choose: plan.proceed },
      ...(plan.rematch ? [{ id: 'rematch', label: text.winner.rematch, choose: plan.rematch }] : []),
    ];
    this.menu = new Menu(entries, feedback, entries().length);
  }

  override get mood(): Mood {
    return 'silence';
  }

  override get badges(): readonly Badge[] {
    return this.plan.badges ?? [];
  }

  outline(): Outline {
    const { heading, summary, sides, menu } = this;
    return {
      heading,
      notes: [
        summary,
        ...(this.remark ? [this.remark] : []),
        ...sides.map((side) => text.common.option(side.name, side.record)),
      ],
      boards: sides.map((side) => side.board),
      menu,
    };
  }

  prompts(): Prompt[] {
    return [...this.menu.prompts(), ...(this.plan.shortcuts ?? [])];
  }

  override show(): void {
    if (this.hasShown) return;
    this.hasShown = true;
    this.feedback.cue(this.isDefeat ? 'loss' : 'win');
    this.feedback.say(this.summary);
    if (this.remark) this.feedback.say(this.remark);
  }

  protected override press(button: Button): void {
    const shortcut = this.plan.shortcuts?.find((candidate) => candidate.button === button);
    if (shortcut) shortcut.act();
    else if (!takeExit(button, { back: this.plan.proceed }, this.feedback)) this.menu.press(button);
  }
}
