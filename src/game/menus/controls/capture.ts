// Capture screen: waits for the next key or pad control, and binds it. Given several buttons, it asks for each in turn.
// Takes the buttons to bind; gives new bindings to the controls, and closes itself. It gives up if nothing comes.
import { holderOf, type Bindings, type Button } from '../../../core/controls/bindings';
import { at } from '../../../core/lists';
import { Timer } from '../../../core/scheduler';
import { text } from '../../../core/text';
import type { Needs } from '../../career/services';
import type { Action, RawAction } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import type { Menu } from '../../shell/menu';
import { DOUBLE_PRESS_MS, Screen, type Outline } from '../../shell/screen';

const PATIENCE_SECONDS = 8;

export class CaptureScreen extends Screen {
  readonly name = 'Controls';
  override readonly isListening = true;
  override readonly takesEveryKey = true;
  override readonly isCareful = true;
  private step = 0;
  private readonly openedAt: number;
  private readonly before: Bindings;
  /** Takes back what has been bound so far, last first. */
  private readonly undo: (() => void)[] = [];
  private readonly patience: Timer;

  constructor(
    private readonly buttons: readonly Button[],
    /** The list, which stays in view behind the question. */
    readonly menu: Menu,
    private readonly services: Needs<'controls' | 'feedback' | 'navigator' | 'scheduler'>,
  ) {
    super();
    this.patience = new Timer(services.scheduler);
    this.openedAt = services.scheduler.now();
    this.before = services.controls.bindings;
  }

  get question(): string {
    const action = text.controls.actions[this.button];
    const ask =
      this.buttons.length > 1
        ? text.controls.pressOnPad({ step: this.step + 1, steps: this.buttons.length, action })
        : text.controls.pressFor({ action });
    return `${ask} ${text.controls.orWait({ seconds: PATIENCE_SECONDS })}`;
  }

  get button(): Button {
    return at(this.buttons, this.step);
  }

  outline(): Outline {
    return { heading: text.controls.heading, notes: [this.question], menu: this.menu };
  }

  prompts(): Prompt[] {
    return [{ button: 'pause', label: text.common.cancel, key: 'Escape' }];
  }

  override show(): void {
    this.menu.select(this.button);
    this.services.feedback.say(this.question);
    this.patience.set(PATIENCE_SECONDS * 1000, () => this.cancel());
  }

  override hide(): void {
    this.patience.cancel();
  }

  override handle(action: Action): void {
    if (action.kind === 'raw' && this.isSecondPress(action)) return;
    if (action.kind === 'raw' && !this.isCancel(action)) this.bind(action);
    else if (action.kind === 'raw' || (action.kind === 'button' && action.button === 'pause')) this.cancel();
  }

  /** Escape and a known pad's pause button cancel, except when it is Pause itself that is being bound. */
  private isCancel({ control, pad }: RawAction): boolean {
    if (!pad) return control === 'Escape' && (this.button !== 'pause' || this.buttons.length > 1);
    return pad.family !== 'other' && control === this.before.pad.pause && this.button !== 'pause';
  }

  /** The second half of a double press on Edit. */
  private isSecondPress({ control, pad }: RawAction): boolean {
    const { controls, scheduler } = this.services;
    return control === controls.mapFor(pad).confirm && scheduler.now() - this.openedAt < DOUBLE_PRESS_MS;
  }

  private bind({ control, pad }: RawAction): void {
    const { controls, feedback, navigator } = this.services;
    const { button } = this;
    const holder = holderOf(controls.mapFor(pad), control);
    const isJustBound = holder && this.buttons.slice(0, this.step).includes(holder);
    if (isJustBound || (!pad && this.buttons.length > 1)) return feedback.cue('refuse');
    const before = controls.mapFor(pad);
    const bound = controls.bind(button, control, pad);
    if (!bound.ok) return feedback.refuse(bound.message);

    this.undo.unshift(() => controls.changeMap(pad, () => before));
    const report = (one: Button) =>
      text.controls.bound({
        action: text.controls.actions[one],
        control: (pad ? controls.padLabel(one) : controls.keyLabel(one)) || text.controls.nothing,
      });
    feedback.cue('confirm');
    if (holder && holder !== button) feedback.notify(`${text.controls.swapped} ${report(button)} ${report(holder)}`);
    else feedback.say(report(button));
    if (this.step + 1 === this.buttons.length) return navigator.pop();
    this.step++;
    this.show();
  }

  private cancel(): void {
    const { feedback, navigator } = this.services;
    for (const undo of this.undo) undo();
    feedback.cue('back');
    feedback.say(text.controls.cancelled);
    navigator.pop();
  }
}
