// Text field: what is being typed. The twin shows it as a real input.
// Takes a label, a limit and typed text; gives the text within that limit.
import { limitText } from '../../core/names';
import * as text from '../../core/text';
import type { Prompt } from './screen';

/** While text is typed the bindings rest, so these are always Enter and Escape. */
export function typingPrompts(accept: string): Prompt[] {
  return [
    { button: 'confirm', label: accept, key: 'Enter' },
    { button: 'back', label: text.common.cancel, key: 'Escape' },
  ];
}

export class TextField {
  value = '';

  constructor(
    readonly label: string,
    private readonly limit: number,
    initial = '',
    readonly placeholder = '',
  ) {
    this.set(initial);
  }

  set(typed: string): void {
    this.value = limitText(typed, this.limit);
  }
}
