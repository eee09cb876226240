// Controls text: the names of actions and keys.
// Takes actions, controls and counts; gives words.

import { counted } from './grammar';

export const controls = {
  heading: 'Controls',
  howToEdit: 'Keys are on the left, pad buttons on the right. Choose an action, then press its new one. A clash swaps.',
  edit: 'Edit',
  pressNow: 'Press now…',
  pressFor: (action: string) => `Press a key or pad button for "${action}".`,
  pressOnPad: (action: string, step: number, steps: number) => `${step} of ${steps}: on the pad, press "${action}".`,
  orWait: (seconds: number) => `Waiting ${counted(seconds, 'second')} cancels.`,
  bound: (action: string, control: string) => `"${action}" is now ${control}.`,
  nothing: 'unbound',
  swapped: 'Swapped.',
  cancelled: 'Cancelled.',
  profile: {
    label: 'Keyboard',
    about: 'Desktop uses the keys above. Cabinet uses those of a two-player arcade encoder instead.',
    values: { desktop: 'Desktop', cabinet: 'Cabinet' },
  },
  mapPad: {
    label: 'Map a pad',
    about: 'For an unknown pad or an arcade encoder: asks for each direction and button in turn.',
  },
  save: {
    label: 'Save to controls.json',
    about: 'Downloads the bindings as a file that you can edit or take to another machine.',
  },
  load: { label: 'Load from controls.json', about: 'Replaces the bindings with those in a file.' },
  reset: { label: 'Reset to defaults', about: 'Brings back the original keys and pad buttons.' },
  resetQuestion: 'Reset the controls?',
  resetConsequence: 'Every key and pad button that you have changed goes back to its default.',
  goToReset: 'Defaults',
  wasReset: 'Controls reset to defaults.',
  loaded: 'Controls loaded.',
  notLoaded: (reason: string) => `The controls are unchanged. ${reason}`,
  actions: {
    up: 'Up',
    down: 'Down',
    left: 'Left',
    right: 'Right',
    confirm: 'Confirm, fire',
    back: 'Back, unmark',
    rotate: 'Rotate, scan, arsenal',
    next: 'Next ship',
    pause: 'Pause',
    shuffle: 'Shuffle',
    hint: 'Hint; last fleet',
    clear: 'Clear the sea; log',
    type: 'Type squares',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    mute: 'Mute',
    fullScreen: 'Full screen',
    readFleets: 'Read the fleets',
    readShots: 'Read the last shots',
    readLines: 'Read row and column',
  },
};

/** Keys whose `KeyboardEvent.code` is not what is printed on them. */
export const keyNames: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  ControlLeft: 'Left Ctrl',
  ControlRight: 'Right Ctrl',
  ShiftLeft: 'Left Shift',
  ShiftRight: 'Right Shift',
  AltLeft: 'Left Alt',
  AltRight: 'Right Alt',
  MetaLeft: 'Left Meta',
  MetaRight: 'Right Meta',
  Equal: '+',
  Minus: '−',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  BracketLeft: '[',
  BracketRight: ']',
};

/** A key of the number pad: `Num 5`. */
export const numpadKey = (key: string): string => `Num ${key}`;

const PAD_ARROWS = ['↑', '↓', '←', '→'];

export const padNames = {
  /** In the order of the browser's standard layout, where the bottom face button comes first. */
  buttons: {
    xbox: ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'LS', 'RS', ...PAD_ARROWS],
    nintendo: ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', '−', '+', 'LS', 'RS', ...PAD_ARROWS],
    playstation: ['✕', '○', '□', '△', 'L1', 'R1', 'L2', 'R2', 'Share', 'Options', 'L3', 'R3', ...PAD_ARROWS],
  },
  button: (number: number) => `B${number + 1}`,
  axis: (number: number, isPlus: boolean) => `Axis${number}${isPlus ? '+' : '−'}`,
  hat: (way: string) => PAD_ARROWS[['up', 'down', 'left', 'right'].indexOf(way)] ?? way,
};
