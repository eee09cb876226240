// Name entry: asks for one short line of text, by keyboard, by a phone's keyboard, or on a grid of letters with a pad.
// Takes a question and what to do with the answer; gives a screen with a text field.
import { NAME_LENGTH, tidyName } from '../../core/names';
import type { Result } from '../../core/result';
import { sentence, text } from '../../core/text';
import { isPad, type Button } from '../input/actions';
import type { Prompt } from '../input/prompt';
import { PadKeyboard } from './pad-keyboard';
import { Screen, type Outline } from './screen';
import type { ShellNeeds } from './services';
import { TextField, typingPrompts } from './text-field';

export interface NameQuestion {
  readonly heading: string;
  readonly note?: string;
  readonly initial: string;
  /** Shown faintly while the field is empty. */
  readonly placeholder: string;
  /** In characters, if not a name's. */
  readonly limit?: number;
  /** All that a pad can type, if not the letters of a name. */
  readonly symbols?: readonly string[];
  /** A refusal is shown, and the question stays open. */
  readonly accept: (name: string) => Result | void;
  readonly back: () => void;
}

export class NameEntryScreen extends Screen {
  readonly name = 'NameEntry';
  override readonly isCareful = true;
  override field: TextField;
  refusal: string | null = null;
  private readonly limit: number;
  private readonly keyboard: PadKeyboard;

  constructor(
    private readonly asked: () => NameQuestion,
    private readonly services: ShellNeeds<'feedback' | 'controls'>,
  ) {
    super();
    const { question } = this;
    this.limit = question.limit ?? NAME_LENGTH;
    this.field = new TextField(
      () => ({ name: asked().heading, placeholder: asked().placeholder }),
      this.limit,
      question.initial,
    );
    this.keyboard = new PadKeyboard(
      () => this.field,
      () => this.accept(),
      services.feedback,
      question.symbols,
    );
  }

  private get question(): NameQuestion {
    return this.asked();
  }

  private get isOnPad(): boolean {
    return isPad(this.services.controls.lastDevice);
  }

  outline(): Outline {
    const { heading, note = text.nameEntry.limit({ letters: this.limit }) } = this.question;
    return { heading, notes: [this.refusal ?? note], ...(this.isOnPad && { menu: this.keyboard.menu }) };
  }

  prompts(): Prompt[] {
    if (!this.isOnPad) return typingPrompts(text.common.done);
    const letterPrompts: Prompt[] = [
      { button: 'rotate', label: text.nameEntry.flipCase },
      { button: 'next', label: text.nameEntry.alphabet },
    ];
    return [
      { button: 'confirm', label: text.common.select },
      { button: 'back', label: this.field.value ? text.nameEntry.erase : text.common.cancel },
      ...(this.question.symbols ? [] : letterPrompts),
      { button: 'pause', label: text.common.done },
    ];
  }

  override show(): void {
    const { heading, notes = [] } = this.outline();
    this.services.feedback.say([sentence(heading), ...notes].join(' '));
  }

  override forgetWords(): void {
    this.refusal = null;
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
    const { feedback } = this.services;
    const answer = this.question.accept(tidyName(this.field.value, this.limit));
    this.refusal = null;
    if (!answer || answer.ok) return feedback.cue('confirm');
    this.refusal = answer.message;
    this.field = this.field.retry();
    feedback.cue('refuse');
    feedback.say(answer.message);
  }
}
