// Field: the one part of the mirror that is seen: a real input, so that any script and any phone's keyboard work.
// Takes the screen's text field and its box; gives typed text to the engine.
import type { TextField } from '../../game/shell/text-field';
import type { Rect } from '../layout/rect';
import { element, place, setAttribute } from './dom';

export class Field {
  readonly root = element('div');
  private readonly input = element('input', {
    type: 'text',
    autocomplete: 'off',
    spellcheck: 'false',
    enterkeyhint: 'done',
  });
  private shown: TextField | null = null;
  private isComposing = false;

  constructor(send: (value: string) => void) {
    const report = () => send(this.input.value);
    this.input.addEventListener('input', report);
    this.input.addEventListener('compositionstart', () => (this.isComposing = true));
    this.input.addEventListener('compositionend', () => {
      this.isComposing = false;
      report();
    });
  }

  /** Returns the input while there is a field. */
  update(field: TextField | null, box: Rect | null, zoom: number): HTMLElement | null {
    const { input } = this;
    const isNew = field !== this.shown;
    this.shown = field;
    if (!field) {
      input.remove();
      return null;
    }
    if (!input.isConnected) this.root.append(input);
    if (isNew) this.isComposing = false;
    // Writing to an input in the middle of composing a character would break the character.
    if (!this.isComposing && input.value !== field.value) input.value = field.value;
    setAttribute(input, 'aria-label', field.name);
    setAttribute(input, 'placeholder', field.placeholder);
    place(input, box, zoom);
    input.style.fontSize = `${Math.max(16, (box?.height ?? 0) * 0.44 * zoom)}px`;
    if (isNew) input.select();
    return input;
  }
}
