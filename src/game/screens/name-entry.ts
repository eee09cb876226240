// Name entry: asks for one short line of text.
// Takes a question and what to do with the answer; gives a screen with a text field.
import { NAME_LENGTH, tidyName } from '../../core/names';
import * as text from '../../core/text';
import type { Feedback } from '../feedback';
import type { Button } from '../input/actions';
import { takeExit } from './menu-screen';
import { Screen, type Outline, type Prompt } from './screen';
import { TextField } from './text-field';

export interface NameQuestion {
  readonly heading: string;
  readonly initial: string;
  /** Shown faintly while the field is empty. */
  readonly placeholder: string;
  readonly accept: (name: string) => void;
  readonly back: () => void;
}

export class NameEntryScreen extends Screen {
  readonly name = 'NameEntry';
  readonly field: TextField;

  constructor(
    private readonly question: NameQuestion,
    private readonly feedback: Feedback,
  ) {
    super();
    this.field = new TextField(text.nameEntry.label, NAME_LENGTH, question.initial, question.placeholder);
  }

  override get isTyping(): boolean {
    return true;
  }

  outline(): Outline {
    return { heading: this.question.heading, notes: [text.nameEntry.limit(NAME_LENGTH)], field: this.field };
  }

  prompts(): Prompt[] {
    return [
      { button: 'confirm', label: text.common.done },
      { button: 'back', label: text.common.cancel },
    ];
  }

  protected override press(button: Button): void {
    if (takeExit(button, this.question, this.feedback) || button !== 'confirm') return;
    this.feedback.cue('confirm');
    this.question.accept(tidyName(this.field.value));
  }
}
