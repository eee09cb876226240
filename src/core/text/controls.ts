// Controls text: the names of actions and keys.
// Takes nothing; gives words.

export const controls = {
  heading: 'Controls',
  pointer: 'Mouse or finger: every prompt is a button. Drag a ship to move it, and tap it to turn it.',
  actions: {
    up: 'Up',
    down: 'Down',
    left: 'Left',
    right: 'Right',
    confirm: 'Confirm, fire',
    back: 'Back',
    rotate: 'Rotate, step',
    next: 'Next ship',
    pause: 'Pause',
    shuffle: 'Shuffle',
    mute: 'Mute',
    fullScreen: 'Full screen',
  },
  arrows: 'Arrows',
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
