// Text field: what is being typed. The mirror shows it as a real input.
// Takes a label, a limit and typed text; gives the text within that limit.
import { limitText } from '../../core/names';
import { text } from '../../core/text';
import type { Prompt } from '../input/prompt';

/** Room for every square of the longest ship. */
export const TYPED_PLAY_LIMIT = 800;

/** While text is typed the bindings rest, so these are always Enter and Escape. */
export function typingPrompts(accept: string): Prompt[] {
  return [
    { button: 'confirm', label: accept, key: 'Enter' },
    { button: 'back', label: text.common.cancel, key: 'Escape' },
  ];
}

export class TextField {
  value = '';
  /** Text that the field opened with is shown selected, and whatever is typed replaces it. */
  private isSelected = false;
  /** Drawn in place of its name, where the field covers something that must stay in view. */
  caption: (() => string) | null = null;

  constructor(
    private readonly words: () => { readonly name: string; readonly placeholder: string },
    private readonly limit: number,
    initial = '',
  ) {
    this.set(initial);
    this.isSelected = true;
  }

  get name(): string {
    return this.words().name;
  }

  get placeholder(): string {
    return this.words().placeholder;
  }

  get label(): string {
    return this.caption?.() ?? this.name;
  }

  /** The same text in a new field, which the mirror selects: typing replaces it, and the arrows can still mend it. */
  retry(): TextField {
    const field = new TextField(this.words, this.limit, this.value);
    field.caption = this.caption;
    return field;
  }

  set(typed: string): void {
    this.value = limitText(typed, this.limit);
    this.isSelected = false;
  }

  /** What stays when a character is added. */
  get kept(): string {
    return this.isSelected ? '' : this.value;
  }
}
