// Dials: a few characters entered with a stick, one dial each: a player's initials, or the operator's PIN.
// Takes the symbols and what to do with the answer; gives a screen, with a clock if it has a time-out.

import { Countdown } from '../../../core/countdown';
import { at, clamp, cycle } from '../../../core/lists';
import type { Result } from '../../../core/result';
import { minutes, text } from '../../../core/text';
import type { Needs } from '../../career/services';
import { STEPS, type Button, type EntryAction } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import type { Badge } from '../../shell/feedback';
import { Menu } from '../../shell/menu';
import { Screen, type Outline } from '../../shell/screen';

export interface DialsPlan {
  readonly heading: () => string;
  readonly note: () => string;
  readonly symbols: readonly string[];
  readonly length: number;
  /** A refusal is shown, and the question stays open. */
  readonly accept: (word: string) => Result | void;
  readonly back?: () => void;
  /** `word` is `null` if no dial was turned. */
  readonly timeOut?: { readonly ms: number; readonly expire: (word: string | null) => void };
}

export class DialsScreen extends Screen {
  readonly name = 'Dials';
  override readonly isCareful = true;
  dials: readonly string[];
  place = 0;
  refusal: string | null = null;
  private isTurned = false;
  private readonly menu: Menu;
  private readonly clock: Countdown | null = null;

  constructor(
    private readonly plan: DialsPlan,
    private readonly services: Needs<'feedback' | 'scheduler'>,
  ) {
    super();
    const { symbols, length, timeOut } = plan;
    const entries = () =>
      this.dials.map((value, place) => ({ id: String(place), label: text.cabinet.dial({ number: place + 1 }), value }));
    this.dials = new Array<string>(length).fill(at(symbols, 0));
    this.menu = new Menu(entries, services.feedback);
    if (!timeOut) return;
    this.clock = new Countdown(services.scheduler, timeOut.ms);
    this.clock.ticked.listen(() => services.feedback.changed());
    this.clock.expired.listen(() => timeOut.expire(this.isTurned ? this.dials.join('') : null));
  }

  override get badges(): Badge[] {
    return this.clock ? [{ text: minutes(this.clock.leftMs), tone: 'focus' }] : [];
  }

  private get isOnLast(): boolean {
    return this.place === this.dials.length - 1;
  }

  outline(): Outline {
    this.menu.select(String(this.place));
    return { heading: this.plan.heading(), notes: [this.refusal ?? this.plan.note()], menu: this.menu };
  }

  prompts(): Prompt[] {
    return [
      { button: 'upDown', label: text.common.change },
      { button: 'confirm', label: this.isOnLast ? text.common.done : text.cabinet.next },
      ...(this.place || this.plan.back ? [{ button: 'back', label: text.common.back } as const] : []),
    ];
  }

  override show(): void {
    this.services.feedback.say(`${this.plan.heading()} ${this.plan.note()}`);
    this.clock?.run();
  }

  override hide(): void {
    this.clock?.hold();
  }

  override forgetWords(): void {
    this.refusal = null;
  }

  protected override press(button: Button): void {
    const step = STEPS[button];
    if (step?.y) this.turn(-step.y);
    else if (step) this.moveBy(step.x);
    else if (button === 'confirm') return this.isOnLast ? this.accept() : this.moveBy(1);
    else if (button === 'back') return this.place ? this.moveBy(-1) : this.plan.back?.();
    else if (button === 'pause') this.accept();
  }

  protected override pointAtEntry({ id, gesture }: EntryAction): void {
    if (gesture === 'hover') return;
    this.place = Number(id);
    if (gesture !== 'tap') this.turn(gesture === 'more' ? 1 : -1);
  }

  protected override scroll(step: number): void {
    this.turn(step);
  }

  private turn(step: number): void {
    this.dials = this.dials.with(this.place, cycle(this.plan.symbols, at(this.dials, this.place), step));
    this.refusal = null;
    this.isTurned = true;
    this.services.feedback.cue('move');
  }

  private moveBy(step: number): void {
    this.place = clamp(this.place + step, 0, this.dials.length - 1);
    this.services.feedback.cue('rotate');
  }

  private accept(): void {
    const { feedback } = this.services;
    const answer = this.plan.accept(this.dials.join(''));
    if (!answer || answer.ok) return feedback.cue('confirm');
    this.refusal = answer.message;
    this.place = 0;
    feedback.cue('refuse');
    feedback.say(answer.message);
  }
}
