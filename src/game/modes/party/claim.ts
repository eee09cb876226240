// The screen on which a party waits until every seat has a device again, after a lost pad, a loaded save or Change seats.
// A device that is known gets its own seat back. Any other vacant seat goes to the device that takes it, or to a bot.

import { at } from '../../../core/lists';
import type { Character } from '../../../core/rules/characters';
import type { Seat } from '../../../core/rules/commands';
import { text } from '../../../core/text';
import { isPad, type Action, type Button, type Device } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import type { SeatMap } from '../../input/seat-map';
import { takeExit } from '../../shell/menu-screen';
import type { ShellNeeds } from '../../shell/services';
import { deviceName, SeatsScreen, type SeatCard } from './seats';

export interface ClaimPlan {
  readonly seats: SeatMap;
  readonly characters: readonly Character[];
  /** A pad was lost. */
  readonly isLoss: boolean;
  readonly pause: () => void;
  readonly proceed: () => void;
}

export class ClaimScreen extends SeatsScreen {
  override readonly isCareful = true;
  override readonly awaitsStart = true;
  /** The seats that were taken here, which can be left again. */
  private taken: readonly Seat[] = [];

  constructor(
    private readonly plan: ClaimPlan,
    private readonly services: ShellNeeds<'feedback' | 'controls'>,
  ) {
    super(services.feedback);
  }

  get heading(): string {
    return this.plan.isLoss ? text.playerSetup.lostHeading : text.playerSetup.claimHeading;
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
    return text.playerSetup.claim({ name: text.characters[at(this.plan.characters, this.seat)] });
  }

  private get seat(): Seat {
    return this.plan.seats.freeSeat ?? 0;
  }

  prompts(): Prompt[] {
    const canLeave = this.takenWith(this.services.controls.lastDevice) !== undefined;
    return [
      { button: 'confirm', label: text.playerSetup.take },
      { button: 'next', label: text.playerSetup.share },
      { button: 'rotate', label: text.playerSetup.giveToBot },
      { button: 'back', label: canLeave ? text.playerSetup.leaveSeat : text.battle.menu },
    ];
  }

  /** A tap on a card takes that very seat. */
  override handle(action: Action): void {
    if (action.kind === 'button') return super.handle(action);
    if (action.kind !== 'entry' || action.gesture !== 'tap') return;
    const seat = Number(action.id);
    if (this.plan.seats.at(seat) === null) this.take(seat, action.device);
    else this.press('confirm', action.device);
  }

  protected override press(button: Button, device: Device): void {
    const { seats, pause } = this.plan;
    const own = seats.seatOf(device);
    const leaving = this.takenWith(device);
    if (button === 'confirm' && own === undefined && !this.mayTakeAnother(device))
      this.feedback.refuse(text.playerSetup.deviceTaken);
    else if (button === 'confirm' || button === 'next') this.take(own ?? this.seat, device);
    else if (button === 'rotate') this.giveToBot();
    else if (button === 'back' && leaving !== undefined) this.leave(leaving);
    else takeExit(button, { back: pause }, this.feedback);
  }

  /** A press too many must not take a neighbour's seat. A keyboard is often shared, so it may take one that is nobody's. */
  private mayTakeAnother(device: Device): boolean {
    const { seats } = this.plan;
    const isShareable = !isPad(device) && this.services.controls.stations.length === 1;
    return !seats.isInUse(device) || (isShareable && !seats.seating[this.seat]);
  }

  private takenWith(device: Device): Seat | undefined {
    return this.taken.findLast((seat) => this.plan.seats.holds(seat, device));
  }

  private take(seat: Seat, device: Device): void {
    this.plan.seats.take(seat, device);
    this.taken = [...this.taken, seat];
    this.feedback.say(
      text.playerSetup.seated({ name: text.characters[at(this.plan.characters, seat)], device: deviceName(device) }),
    );
    this.goOn();
  }

  private giveToBot(): void {
    this.plan.seats.giveToBot(this.seat);
    this.goOn();
  }

  private leave(seat: Seat): void {
    this.plan.seats.free(seat);
    this.feedback.cue('back');
    this.feedback.say(this.advice);
  }

  private goOn(): void {
    this.feedback.cue('confirm');
    if (this.plan.seats.vacancies.length) this.feedback.say(this.advice);
    else this.plan.proceed();
  }
}
