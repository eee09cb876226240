// Aiming screen: a battle in which a person at this screen aims at one rival's sea and gives an order.
// Takes that person's actions; gives commands to the session.

import { at } from '../../../core/lists';
import { refuse } from '../../../core/result';
import type { Command, Seat } from '../../../core/rules/commands';
import { isOnSea, sameCoord, type Coord } from '../../../core/rules/coordinates';
import { covered, MOVES } from '../../../core/rules/moves';
import { seaOf } from '../../../core/rules/view';
import { midSentence, text } from '../../../core/text';
import { STEPS, type Button, type CellAction, type Device } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import type { Aim } from '../../shell/aim';
import { boardId, seaPicture, type BoardPicture } from '../../shell/board-picture';
import { TextField, TYPED_PLAY_LIMIT, typingPrompts } from '../../shell/text-field';
import type { Beat } from '../timeline';
import { BattleScreen, type Message } from './battle';
import { Orders, type Order } from './orders';

/** The last seconds of the aim clock are heard, and shown in red. */
export const HURRY_MS = 5000;

export abstract class AimingScreen extends BattleScreen {
  private isSubmitting = false;
  /** The square that a finger's first tap aimed at; a second tap there fires. */
  private tapped: Coord | null = null;
  /** Whose field is open. At a party it stays open through the bots' turns. */
  private typist: Seat | null = null;
  /** An entry that was confirmed just before its turn, and is given when that comes. */
  private typedAhead: string | null = null;

  /** Who aims. */
  protected abstract get seat(): Seat;
  /** Whose sea is aimed at. */
  protected abstract get rival(): Seat;

  override get isBusy(): boolean {
    if (this.isSubmitting || this.typedAhead !== null) return true;
    return !this.playback.isIdle || this.view.phase !== 'battle' || this.view.turn !== this.seat;
  }

  /** Nothing but what a press can skip stands before this captain's turn. */
  protected get isTurnNear(): boolean {
    return !this.playback.isIdle && this.match.publicView.turn === this.typist;
  }

  protected get aim(): Aim {
    return this.match.aimOf(this.seat, this.rival);
  }

  protected get orders(): Orders {
    return new Orders(this.aim, this.view, this.seat, this.rival);
  }

  prompts(): Prompt[] {
    const { orders, aim } = this;
    const salvoStep = orders.isSalvoReady ? text.battle.fireSalvo : text.battle.markTyped;
    if (this.field) return typingPrompts(orders.isSalvo ? salvoStep : text.battle.fire);
    return [
      { button: 'move', label: text.battle.aim },
      this.isBusy
        ? {
            button: 'confirm',
            label: this.playback.isIdle && !this.next.isSet ? text.battle.fire : text.battle.skip,
            isDim: true,
          }
        : orders.prompt,
      ...this.movePrompts(),
      { button: 'type', label: text.battle.type },
      ...aim.zoom.prompts(),
      this.logPrompt,
      ...this.lastPrompts(),
    ];
  }

  override show(): void {
    const { driver } = this.match;
    const { feedback } = this.services;
    this.whileShown(
      driver.ticked.listen((clock) => {
        if (clock === driver.aimClock && clock.leftMs <= HURRY_MS) feedback.cue('tick');
        feedback.changed();
      }),
      driver.timedOut.listen(() => {
        this.advise(text.battle.tooSlow, 'too-slow');
        this.dropOrder();
      }),
    );
    this.followTypist();
    super.show();
  }

  override hide(): void {
    super.hide();
    if (this.typedAhead !== null) this.field?.set(this.typedAhead);
    this.typedAhead = null;
  }

  /** The picture is ready for the next turn, be it a bot's or this person's. */
  protected proceed(): void {
    void this.match.driver.proceed(() => ({ target: this.rival, marked: this.aim.marked }));
    this.followTypist();
    if (this.typedAhead !== null && this.view.turn === this.seat) this.next.set(0, () => this.giveTypedAhead());
  }

  /** What Back and the button beside the shot's do. */
  protected movePrompts(): Prompt[] {
    const { isSalvo, special, laid } = this.orders;
    return [
      ...(isSalvo ? [{ button: 'back', label: text.battle.undoMark, isImplied: !laid } as const] : []),
      ...(special ? [{ button: 'rotate', label: text.battle[special] } as const] : []),
    ];
  }

  /** The move beside the shot that the typing field gives as an example. */
  protected get otherMove(): string | null {
    return this.orders.special && text.battle[this.orders.special];
  }

  protected get typingExample(): string {
    return text.battle.typeExample({
      isSalvo: this.orders.isSalvo,
      move: this.otherMove && midSentence(this.otherMove),
    });
  }

  /** An order has been begun or changed, and is not yet given. */
  protected onOrderBegun(): void {
    this.services.feedback.cue('rotate');
    this.services.feedback.say(
      text.battle.marked({
        marked: this.orders.chosen,
        shots: this.orders.due,
        isFull: this.orders.chosen === this.orders.due,
      }),
    );
  }

  /** The way to the pause menu, and whatever else this kind of battle offers. */
  protected abstract lastPrompts(): Prompt[];
  /** A pointer on any sea but the one aimed at. */
  protected abstract pointElsewhere(action: CellAction): void;
  /** An order given out of turn. */
  protected abstract skip(): void;

  /** The rival's sea under the cursor. */
  protected aimedSea(label: string): BoardPicture {
    const { view } = this;
    const { cursor, marked, zoom } = this.aim;
    const { special } = this.orders;
    const preview = special && !this.isBusy ? covered(MOVES[special], cursor, seaOf(view, this.rival)) : [];
    const aiming = view.phase === 'over' ? { lookAt: cursor } : { cursor, marked, scanPreview: preview };
    return { ...seaPicture(view, this.rival, label), ...aiming, zoom: zoom.level };
  }

  protected override press(button: Button): void {
    const { aim, orders, field } = this;
    const { special } = orders;
    const step = STEPS[button];
    if (step) {
      aim.moveBy(step);
      this.services.feedback.cue('move');
    } else if (button === 'confirm') {
      if (field) this.enter(field);
      else this.order(() => orders.confirm());
    } else if (button === 'rotate' && special) {
      this.order(() => orders.use(special));
    } else if (button === 'type') {
      this.match.typists.add(this.seat);
      this.followTypist();
    } else if (button === 'back' && field) {
      this.match.typists.delete(this.typist ?? this.seat);
      this.field = this.message = this.typist = this.typedAhead = null;
    } else if (button === 'back' && orders.isSalvo) {
      if (orders.chosen) this.order(() => orders.unmark());
    } else if (button === 'pause' || button === 'back') {
      this.services.feedback.cue('back');
      this.exits.pause();
    } else {
      aim.zoom.press(button);
    }
  }

  protected override pointAtCell(action: CellAction, device: Device): void {
    const { board, cell, gesture } = action;
    if (board !== boardId(this.rival)) {
      this.pointElsewhere(action);
      return super.pointAtCell(action, device);
    }
    if (gesture === 'grab' || !isOnSea(cell, seaOf(this.view, this.rival))) return;
    const wasAimedAt = this.tapped !== null && sameCoord(this.tapped, cell) && sameCoord(this.aim.cursor, cell);
    const { orders } = this;
    this.aim.cursor = cell;
    this.tapped = device === 'touch' && gesture !== 'jump' ? cell : null;
    if (gesture !== 'tap' || action.isSecondClick || this.aim.zoom.closeIn()) return;
    // A mark can be taken back, so it needs no second tap.
    if (orders.isSalvo && !orders.isArmed) this.order(() => orders.toggle(cell));
    else if (device !== 'touch' || wasAimedAt) this.order(() => orders.confirm());
    else this.services.feedback.cue('move');
  }

  protected override onLaunch(volley: Beat): void {
    super.onLaunch(volley);
    // A clock can fire for a captain who is half way through an order.
    if (volley.reports[0]?.seat === this.seat) this.aim.clear();
  }

  protected advise(tip: string, cause?: Message['cause']): void {
    this.message = { tone: 'tip', text: tip, cause };
    this.services.feedback.say(tip);
  }

  protected order(give: () => Order): void {
    if (this.isBusy) return this.skip();
    const order = give();
    if (!order.ok) return this.refuse(order.message);
    this.message = null;
    if (order.value) return void this.submit({ ...order.value, seat: this.seat, target: this.rival });
    this.field?.set('');
    this.onOrderBegun();
  }

  protected refuse(reason: string): void {
    this.field = this.field?.retry() ?? null;
    this.message = { tone: 'refusal', text: reason };
    this.services.feedback.cue('refuse');
    this.services.feedback.say(reason);
  }

  /** Shows the field for a person who has left it open, and takes it away for one who has not. */
  private followTypist(): void {
    const { seat, match } = this;
    if (seat === this.typist || at(match.publicView.captains, seat).level !== null) return;
    this.field = this.typist = null;
    if (!match.typists.has(seat)) return;
    this.typist = seat;
    this.field = new TextField(
      () => ({ name: text.battle.typeLabel, placeholder: this.typingExample }),
      TYPED_PLAY_LIMIT,
    );
    this.field.caption = () => this.banner.title;
  }

  /** Out of turn Enter skips, as it does with no field, and what was typed is either kept for the turn or refused. */
  private enter(field: TextField): void {
    if (!this.isBusy || !field.value.trim()) return this.order(() => this.orders.typed(field.value));
    if (this.isTurnNear && this.typedAhead === null) {
      this.typedAhead = field.value;
      field.set('');
    } else this.refuse(refuse('not-your-turn').message);
    this.skip();
  }

  private giveTypedAhead(): void {
    const { typedAhead, field } = this;
    if (typedAhead === null || !field) return;
    this.typedAhead = null;
    if (this.isBusy) return void (this.typedAhead = typedAhead);
    // The next entry may be half typed by now. If not, a refused one is left to be mended.
    const begun = field.value;
    field.set(typedAhead);
    this.enter(field);
    if (begun) (this.field = field).set(begun);
    this.services.feedback.changed();
  }

  private dropOrder(): void {
    this.tapped = null;
    this.field?.set('');
    this.aim.clear();
  }

  private async submit(command: Command): Promise<void> {
    this.isSubmitting = true;
    this.dropOrder();
    const result = await this.match.session.submit(command);
    this.isSubmitting = false;
    if (!result.ok) this.refuse(result.message);
    this.giveTypedAhead();
    this.services.feedback.changed();
  }
}
