// What is printed on this keyboard's keys, as far as the browser or the player's presses have told.
// Takes key events; gives labels, and key maps in which the actions that are named for a letter lie on that letter.
import { BUTTONS, DESKTOP, holderOf, type Button, type ButtonMap } from '../../core/controls/bindings';
import { BINDABLE_KEYS, keyLabel } from '../../core/controls/control-names';

/** The actions whose default key is a letter. */
export const LETTER_BUTTONS = BUTTONS.filter((button) => DESKTOP.keys[button].startsWith('Key'));

export const letterOf = (button: Button): string => keyLabel(DESKTOP.keys[button]);

export interface SeenKey {
  readonly code: string;
  readonly key: string;
  readonly shiftKey?: boolean;
  readonly altKey?: boolean;
}

export class KeyLabels {
  /** By code. */
  private readonly labels = new Map<string, string>();
  /** By label: the key that printed it last. */
  private readonly codes = new Map<string, string>();

  learn({ code, key, shiftKey, altKey }: SeenKey): void {
    const isShifted = shiftKey && !/^[a-z]$/i.test(key);
    const isPrinted = key.length === 1 && key !== ' ' && !isShifted && !altKey && !code.startsWith('Numpad');
    if (!isPrinted || !BINDABLE_KEYS.includes(code)) return;
    const label = code === 'Equal' && key === '=' ? keyLabel(code) : key === 'ß' ? key : key.toUpperCase();
    this.labels.set(code, label);
    this.codes.set(label, code);
  }

  labelOf(code: string): string | undefined {
    return this.labels.get(code);
  }

  /** Moves each of these actions to its letter's key, unless the player has given that key to another. */
  onLetters(keys: ButtonMap, buttons: readonly Button[]): ButtonMap {
    return buttons.reduce((map, button) => {
      const code = this.codeOf(letterOf(button));
      const holder = holderOf(map, code);
      if (!code || holder === button || (holder && !buttons.includes(holder))) return map;
      return { ...map, ...(holder && { [holder]: map[button] }), [button]: code };
    }, keys);
  }

  /**
   * Whether an action's letter is on some key not seen yet, since this one prints something else.
   * A key of another script stands in for the Latin letter that has its place.
   */
  isElsewhere(button: Button, code: string): boolean {
    return !this.codeOf(letterOf(button)) && /^[!-~]$/.test(this.labels.get(code) ?? '');
  }

  private codeOf(label: string): string | undefined {
    const code = this.codes.get(label);
    return code && this.labels.get(code) === label ? code : undefined;
  }
}
