// Name entry: asks for one short line of text, by keyboard, by a phone's keyboard, or on a grid of letters with a pad.
// Takes a question and what to do with the answer; gives a screen with a text field.
import { NAME_LENGTH, tidyName } from '../../core/names';
import * as text from '../../core/text';
import { isPad, type Button } from '../input/actions';
import type { Needs } from '../services';
import { PadKeyboard } from './pad-keyboard';
import { Screen, type Outline, type Prompt } from './screen';
import { TextField, typingPrompts } from './text-field';

export interface NameQuestion {
  readonly heading: string;
  readonly note?: string;
  readonly initial: string;
  /** Shown faintly while the field is empty. */
  readonly placeholder: string;
  readonly accept: (name: string) => void;
  readonly back: () => void;
}

const words = text.nameEntry;

export class NameEntryScreen extends Screen {
  readonly name = 'NameEntry';
  override readonly isCareful = true;
  readonly field: TextField;
  private readonly keyboard: PadKeyboard;

  constructor(
    private readonly question: NameQuestion,
    private readonly services: Needs<'feedback' | 'controls'>,
  ) {
    super();
    this.field = new TextField(words.label, NAME_LENGTH, question.initial, question.placeholder);
    this.keyboard = new PadKeyboard(this.field, () => this.accept(), services.feedback);
  }

  override get isTyping(): boolean {
    return true;
  }

  private get isOnPad(): boolean {
    return isPad(this.services.controls.lastDevice);
  }

  outline(): Outline {
    const { heading, note = words.limit(NAME_LENGTH) } = this.question;
    return { heading, notes: [note], field: this.field, ...(this.isOnPad && { menu: this.keyboard.menu }) };
  }

  prompts(): Prompt[] {
    if (!this.isOnPad) return typingPrompts(text.common.done);
    return [
      { button: 'confirm', label: text.common.select },
      { button: 'back', label: this.field.value ? words.erase : text.common.cancel },
      { button: 'rotate', label: words.flipCase },
      { button: 'next', label: words.alphabet },
      { button: 'pause', label: text.common.done },
    ];
  }

  override show(): void {
    const { heading, notes = [] } = this.outline();
    this.services.feedback.say([heading, ...notes].join(' '));
  }

  protected override press(button: Button): void {
    const { keyboard, isOnPad } = this;
    if (button === (isOnPad ? 'pause' : 'confirm')) return this.accept();
    if (button === 'back' && !(isOnPad && this.field.value)) {
      this.services.feedback.cue('back');
      return this.question.back();
    }
    if (button === 'back') keyboard.erase();
    else if (button === 'rotate') keyboard.flipCase();
    else if (button === 'next') keyboard.nextAlphabet();
    else keyboard.menu.press(button);
  }

  private accept(): void {
    this.services.feedback.cue('confirm');
    this.question.accept(tidyName(this.field.value));
  }
}
