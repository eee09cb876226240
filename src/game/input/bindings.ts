// Bindings: which physical key stands for which button. They come in profiles; this one is the desktop's.
// Takes a `KeyboardEvent.code`; gives the button that it presses.
import { BUTTONS, type Button } from './actions';

export interface Bindings {
  readonly keys: Readonly<Record<Button, string>>;
}

export const DESKTOP: Bindings = {
  keys: {
    up: 'ArrowUp',
    down: 'ArrowDown',
    left: 'ArrowLeft',
    right: 'ArrowRight',
    confirm: 'Enter',
    back: 'Backspace',
    rotate: 'Space',
    next: 'Tab',
    pause: 'Escape',
    shuffle: 'KeyR',
    mute: 'KeyM',
    fullScreen: 'KeyF',
  },
};

/** Keys that act as their twin, unless they have a binding of their own. */
const TWINS: Readonly<Record<string, string>> = { NumpadEnter: 'Enter', NumpadAdd: 'Equal', NumpadSubtract: 'Minus' };

/** The button that a key presses, if any. */
export function buttonForKey({ keys }: Bindings, code: string): Button | undefined {
  return BUTTONS.find((button) => keys[button] === code) ?? BUTTONS.find((button) => keys[button] === TWINS[code]);
}
