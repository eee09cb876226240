// Bindings: which physical key and pad control stand for which button. These are the player's own.
// Takes keys and controls; gives the buttons that they press, and bindings in which none is ever used twice.
import { ok, refuse, type Result } from '../result';

/** Without these some screen could not be used, so no device may lose them. */
export const ESSENTIAL_BUTTONS = ['up', 'down', 'left', 'right', 'confirm', 'back', 'rotate', 'next', 'pause'] as const;
export const BUTTONS = [
  ...ESSENTIAL_BUTTONS,
  'shuffle',
  'hint',
  'clear',
  'type',
  'zoomIn',
  'zoomOut',
  'mute',
  'fullScreen',
  'readFleets',
  'readShots',
  'readLines',
] as const;
export type Button = (typeof BUTTONS)[number];

/** For keys, a `KeyboardEvent.code`. For pads, `button-0`, `axis-1-minus` or `hat-9-up`. Empty for none. */
export type ButtonMap = Readonly<Record<Button, string>>;

export interface Bindings {
  readonly keys: ButtonMap;
  /** For every pad that the browser knows the layout of. */
  readonly pad: ButtonMap;
  /** For other pads and arcade encoders, by the id that they report. */
  readonly otherPads: Readonly<Record<string, ButtonMap>>;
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
    hint: 'KeyH',
    clear: 'KeyC',
    type: 'KeyT',
    zoomIn: 'Equal',
    zoomOut: 'Minus',
    mute: 'KeyM',
    fullScreen: 'KeyF',
    readFleets: 'Digit1',
    readShots: 'Digit2',
    readLines: 'Digit3',
  },
  pad: {
    up: 'button-12',
    down: 'button-13',
    left: 'button-14',
    right: 'button-15',
    confirm: 'button-0',
    back: 'button-1',
    rotate: 'button-2',
    next: 'button-3',
    pause: 'button-9',
    shuffle: 'button-5',
    hint: 'button-4',
    clear: 'button-8',
    type: '',
    zoomIn: 'button-7',
    zoomOut: 'button-6',
    mute: '',
    fullScreen: '',
    readFleets: '',
    readShots: '',
    readLines: '',
  },
  otherPads: {},
};

/** Controls that act as another, unless they have a binding of their own. */
const TWINS: Readonly<Record<string, string>> = {
  NumpadEnter: 'Enter',
  NumpadAdd: 'Equal',
  NumpadSubtract: 'Minus',
  Numpad8: 'ArrowUp',
  Numpad2: 'ArrowDown',
  Numpad4: 'ArrowLeft',
  Numpad6: 'ArrowRight',
};
const LEFT_STICK: Readonly<Record<string, Button>> = {
  'axis-0-minus': 'left',
  'axis-0-plus': 'right',
  'axis-1-minus': 'up',
  'axis-1-plus': 'down',
};

export const isEssential = (button: Button): boolean => ESSENTIAL_BUTTONS.some((essential) => essential === button);

/** The button that is bound to exactly this key or control. */
export function holderOf(map: Partial<ButtonMap>, control: string | undefined): Button | undefined {
  return control ? BUTTONS.find((button) => map[button] === control) : undefined;
}

/** The button that a key or control presses. The left stick and any hat steer unless they are bound otherwise. */
export function buttonFor(map: ButtonMap, control: string): Button | undefined {
  const hatDirection = () => BUTTONS.find((button) => control.startsWith('hat-') && control.endsWith(`-${button}`));
  return holderOf(map, control) ?? holderOf(map, TWINS[control]) ?? LEFT_STICK[control] ?? hatDirection();
}

/** Binds a control to a button. If another button has it, the two swap. */
export function rebound(map: ButtonMap, button: Button, control: string): Result<ButtonMap> {
  const holder = holderOf(map, control);
  if (holder && !map[button] && isEssential(holder)) return refuse('would-unbind', holder);
  return ok({ ...map, ...(holder && { [holder]: map[button] }), [button]: control });
}
