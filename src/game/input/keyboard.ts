// Keyboard: physical keys become buttons, except where the browser or a text field should have them.
// Takes key events; gives actions through the held buttons, and says whether the game took the key.
import { pressOf, type Action, type Button } from './actions';
import type { Controls } from './controls';
import type { HeldButtons } from './held-buttons';
import type { InputTarget } from './prompt';

/** The part of a `KeyboardEvent` that matters here. */
export type KeyPress = Pick<
  KeyboardEvent,
  'code' | 'key' | 'repeat' | 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey' | 'isComposing' | 'keyCode'
>;

/** While text is typed the bindings rest, and only these keys reach the game. */
const WHILE_TYPING: Readonly<Record<string, Button>> = { Enter: 'confirm', Escape: 'back' };
/** A key that an input method has taken. Safari marks the Enter that ends a composition in no other way. */
const IME_KEY_CODE = 229;
const MODIFIERS = { ctrlKey: 'Control', altKey: 'Alt', metaKey: 'Meta' } as const;

export class Keyboard {
  constructor(
    private readonly controls: Controls,
    private readonly held: HeldButtons,
    private readonly screen: () => InputTarget,
    private readonly dispatch: (action: Action) => void,
  ) {}

  /** Returns whether the browser should leave this key alone. */
  down(press: KeyPress): boolean {
    // macOS does not tell of keys that come up while Cmd is down.
    if (press.metaKey) this.blur();
    if (press.isComposing || press.keyCode === IME_KEY_CODE || (press.code === 'Tab' && press.shiftKey)) return false;
    this.controls.learnLabel(press);
    if (this.screen().isTyping) return this.type(press);
    if (this.screen().isListening) return this.offer(press);
    const keyswitch = this.controls.keyswitchFor(press.code);
    if (keyswitch && !press.repeat) this.dispatch({ kind: 'keyswitch', keyswitch, device: 'keyboard' });
    if (keyswitch) return true;
    if (this.isBrowserShortcut(press)) return false;

    const bound = this.controls.resolveKey(press.code);
    if (!bound || (press.code === 'Tab' && bound.button === 'next' && !this.selectsSomething())) {
      if (!press.repeat) this.dispatch({ kind: 'other-key', device: 'keyboard' });
      return false;
    }
    if (!press.repeat) {
      // A fresh press proves that the key was let go, even if the page never heard so.
      this.held.release(press.code);
      this.held.press(press.code, bound.button, bound.device);
    }
    return true;
  }

  up(code: string): void {
    this.held.release(code);
  }

  /** The page will not hear the keys come up, as when the window has lost the focus. */
  blur(): void {
    this.held.releaseAll('keyboard');
    this.held.releaseAll('station-2');
  }

  private offer({ code, repeat }: KeyPress): boolean {
    if (!repeat) this.dispatch({ kind: 'raw', control: code, pad: null, device: 'keyboard' });
    return true;
  }

  private type({ key, repeat }: KeyPress): boolean {
    const button = WHILE_TYPING[key];
    if (button && !repeat) this.dispatch({ ...pressOf(button), device: 'keyboard' });
    return button !== undefined;
  }

  /** Ctrl+R and the like, unless the player has made that modifier a game key. */
  private isBrowserShortcut(press: KeyPress): boolean {
    const bound = this.controls.stations.flatMap((keys) => Object.values(keys));
    return (['ctrlKey', 'altKey', 'metaKey'] as const).some(
      (flag) => press[flag] && !bound.some((code) => code.startsWith(MODIFIERS[flag])),
    );
  }

  private selectsSomething(): boolean {
    return this.screen()
      .prompts()
      .some((prompt) => prompt.button === 'next');
  }
}
