// What is printed on the keys of a US keyboard, and on pads' buttons. Controls files use these names too.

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
