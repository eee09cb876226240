// Controls: the bindings in force, the device last used, and what to print for a button on that device.
// Takes a profile and what it learns of the keyboard's layout; gives the glyphs that prompts show.
import * as text from '../../core/text';
import { buttonOf, type Prompt } from '../screens/screen';
import type { Button, Device } from './actions';
import type { Bindings } from './bindings';

const DIRECTIONS = {
  move: ['left', 'up', 'right', 'down'],
  upDown: ['up', 'down'],
  leftRight: ['left', 'right'],
} as const;

export interface ShownPrompt extends Prompt {
  readonly glyph: string;
}

export class Controls {
  /** What is printed on this keyboard's keys, by code: `KeyQ` is `A` on AZERTY. */
  private readonly labels = new Map<string, string>();

  constructor(
    readonly bindings: Bindings,
    public lastDevice: Device,
  ) {}

  learnLabel({
    code,
    key,
    shiftKey = false,
    altKey = false,
  }: {
    code: string;
    key: string;
    shiftKey?: boolean;
    altKey?: boolean;
  }): void {
    const isPrinted = key.length === 1 && key !== ' ' && !shiftKey && !altKey && !code.startsWith('Numpad');
    const isPlusKey = code === 'Equal' && key === '=';
    if (isPrinted && !isPlusKey) this.labels.set(code, key === 'ß' ? key : key.toUpperCase());
  }

  keyLabel(button: Button): string {
    const code = this.bindings.keys[button];
    return this.labels.get(code) ?? text.keyNames[code] ?? code.replace(/^(Key|Digit)/, '').replace(/^Numpad/, 'Num ');
  }

  /** The prompts that the device last used needs. A finger needs no glyphs and no directions: it points. */
  present(prompts: readonly Prompt[]): ShownPrompt[] {
    if (this.lastDevice !== 'touch') return prompts.map((prompt) => ({ ...prompt, glyph: this.glyph(prompt.button) }));
    return prompts
      .filter((prompt) => buttonOf(prompt) && !prompt.isImplied)
      .map((prompt) => ({ ...prompt, glyph: '' }));
  }

  private glyph(button: Prompt['button']): string {
    if (button === 'move' || button === 'upDown' || button === 'leftRight') {
      return DIRECTIONS[button].map((direction) => this.keyLabel(direction)).join(' ');
    }
    return this.keyLabel(button);
  }
}
