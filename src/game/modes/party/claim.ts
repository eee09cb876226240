// The screen on which a party waits until every seat has a device again, after a lost pad or a loaded save.
// Each vacant seat goes to the device that takes it, or to a bot.

import { at } from '../../../core/lists';
import type { Character } from '../../../core/rules/characters';
import type { Seat } from '../../../core/rules/commands';
import * as text from '../../../core/text';
import type { Action, Button, Device } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import type { SeatMap } from '../../input/seat-map';
import type { Feedback } from '../../shell/feedback';
import { takeExit } from '../../shell/menu-screen';
import { deviceName, SeatsScreen, type SeatCard } from './seats';

export interface ClaimPlan {
  readonly seats: SeatMap;
  readonly characters: readonly Character[];
  /** A pad was lost, so a neighbour's stray press must not take its seat. */
  readonly isLoss: boolean;
  readonly giveToBot: (seat: Seat) => void;
  readonly pause: () => void;
  readonly proceed: () => void;
}

export class ClaimScreen extends SeatsScreen {
  override readonly isCareful = true;
  readonly heading: string;

  constructor(
    private readonly plan: ClaimPlan,
    feedback: Feedback,
  ) {
    super(feedback);
    this.heading = plan.isLoss ? text.playerSetup.lostHeading : text.playerSetup.claimHeading;
  }

  get cards(): SeatCard[] {
    const { seats, characters } = this.plan;
    return characters.map((character, seat) => {
      const device = seats.at(seat);
      const holder = device ? deviceName(device) : device === undefined ? text.playerSetup.bot : '';
      return {
        character,
        holder,
        state: holder ? 'ready' : 'unclaimed',
        isActive: seat === this.seat,
        hasArrows: false,
      };
    });
  }

  get advice(): string {
    return text.playerSetup.claim(text.characters[at(this.plan.characters, this.seat)]);
  }

  private get seat(): Seat {
    return this.plan.seats.vacancies[0] ?? 0;
  }

  prompts(): Prompt[] {
    return [
      { button: 'confirm', label: text.playerSetup.take },
      ...(this.plan.isLoss ? [{ button: 'next', label: text.playerSetup.share } as const] : []),
      { button: 'rotate', label: text.playerSetup.giveToBot },
      { button: 'pause', label: text.battle.menu },
    ];
  }

  override handle(action: Action): void {
    if (action.kind === 'entry' && action.gesture === 'tap') this.press('confirm', action.device);
    else if (action.kind === 'button') super.handle(action);
  }

  protected override press(button: Button, device: Device): void {
    const { seats, isLoss, giveToBot, pause, proceed } = this.plan;
    if (button === 'confirm' && isLoss && seats.isInUse(device))
      return this.feedback.refuse(text.playerSetup.deviceTaken);
    if (button === 'confirm' || button === 'next') seats.take(this.seat, device);
    else if (button === 'rotate') giveToBot(this.seat);
    else return void takeExit(button, { back: pause }, this.feedback);
    this.feedback.cue('confirm');
    if (seats.vacancies.length) this.feedback.say(this.advice);
    else proceed();
  }
}
