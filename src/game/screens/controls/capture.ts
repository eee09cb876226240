// Capture screen: waits for the next key or pad control, and binds it. Given several buttons, it asks for each in turn.
// Takes the buttons to bind; gives new bindings to the controls, and closes itself. It gives up if nothing comes.
import { holderOf, type Button } from '../../../core/controls/bindings';
import { at } from '../../../core/lists';
import { Timer } from '../../../core/scheduler';
import * as text from '../../../core/text';
import type { Action, RawAction } from '../../input/actions';
import type { Needs } from '../../services';
import type { Menu } from '../menu';
import { Screen, type Outline, type Prompt } from '../screen';

const PATIENCE_SECONDS = 8;
const words = text.controls;

export class CaptureScreen extends Screen {
  readonly name = 'Controls';
  override readonly isListening = true;
  override readonly takesEveryKey = true;
  private step = 0;
  private readonly patience: Timer;

  constructor(
    private readonly buttons: readonly Button[],
    /** The list, which stays in view behind the question. */
    readonly menu: Menu,
    private readonly services: Needs<'controls' | 'feedback' | 'navigator' | 'scheduler'>,
  ) {
    super();
    this.patience = new Timer(services.scheduler);
  }

  get question(): string {
    const action = words.actions[this.button];
    const ask =
      this.buttons.length > 1 ? words.pressOnPad(action, this.step + 1, this.buttons.length) : words.pressFor(action);
    return `${ask} ${words.orWait(PATIENCE_SECONDS)}`;
  }

  private get button(): Button {
    return at(this.buttons, this.step);
  }

  outline(): Outline {
    return { heading: words.heading, notes: [this.question], menu: this.menu };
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
    if (action.kind === 'raw' && !this.isCancel(action)) this.bind(action);
    else if (action.kind === 'raw' || (action.kind === 'button' && action.button === 'pause')) this.cancel();
  }

  /** Escape and a known pad's pause button cancel, except when it is Pause itself that is being bound. */
  private isCancel({ control, pad }: RawAction): boolean {
    if (pad && (pad.family === 'other' || this.buttons.length > 1)) return false;
    const isMappingPad = this.buttons.length > 1;
    return (
      control === (pad ? this.services.controls.bindings.pad.pause : 'Escape') &&
      (isMappingPad || this.button !== 'pause')
    );
  }

  private bind({ control, pad }: RawAction): void {
    const { controls, feedback, navigator } = this.services;
    const { button } = this;
    const holder = holderOf(controls.mapFor(pad), control);
    const isJustBound = holder && this.buttons.slice(0, this.step).includes(holder);
    if (isJustBound || (!pad && this.buttons.length > 1)) return feedback.cue('refuse');
    const bindings = controls.withBinding(button, control, pad);
    if (!bindings.ok) return feedback.refuse(bindings.message);

    void controls.replace(bindings.value).then((stored) => stored.ok || feedback.notify(stored.message));
    const report = (one: Button) =>
      words.bound(words.actions[one], (pad ? controls.padLabel(one) : controls.keyLabel(one)) || words.nothing);
    feedback.cue('confirm');
    if (holder && holder !== button) feedback.notify(`${words.swapped} ${report(button)} ${report(holder)}`);
    else feedback.say(report(button));
    if (this.step + 1 === this.buttons.length) return navigator.pop();
    this.step++;
    this.show();
  }

  private cancel(): void {
    const { feedback, navigator } = this.services;
    feedback.cue('back');
    feedback.say(words.cancelled);
    navigator.pop();
  }
}
