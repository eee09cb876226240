// Control names: keys and pad controls as people write them, and as prompts print them.
// Takes a name or a code; gives the other.
import { range } from '../lists';
import { normalized } from '../names';
import { text } from '../text';
import { keyNames, numpadKey, padNames } from './printed-names';

/** What is printed on a pad's buttons. `other` is a pad whose layout the browser does not know. */
export type PadFamily = keyof typeof padNames.buttons | 'other';

const letters = range(26).map((letter) => `Key${String.fromCharCode(65 + letter)}`);
const sided = ['Shift', 'Control', 'Alt'].flatMap((key) => [`${key}Left`, `${key}Right`]);
/** F5, F11, F12 and the Meta keys belong to the browser and the system. */
const functionKeys = [1, 2, 3, 4, 6, 7, 8, 9, 10, ...range(12).map((key) => 13 + key)].map((key) => `F${key}`);
const named =
  `ArrowUp ArrowDown ArrowLeft ArrowRight Enter Backspace Space Tab Escape Insert Delete Home End PageUp PageDown Pause
  CapsLock ContextMenu Equal Minus Comma Period Slash Backslash Semicolon Quote Backquote BracketLeft BracketRight IntlBackslash
  IntlRo IntlYen NumpadEnter NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadComma NumpadEqual`.split(
    /\s+/,
  );

export const BINDABLE_KEYS: readonly string[] = [
  ...letters,
  ...range(10).flatMap((digit) => [`Digit${digit}`, `Numpad${digit}`]),
  ...sided,
  ...functionKeys,
  ...named,
];

const NICKNAMES: Readonly<Record<string, string>> = {
  return: 'Enter',
  spacebar: 'Space',
  del: 'Delete',
  ctrl: 'ControlLeft',
  control: 'ControlLeft',
  shift: 'ShiftLeft',
  alt: 'AltLeft',
  plus: 'Equal',
  '=': 'Equal',
  '-': 'Minus',
};
const PAD_NICKNAMES = ['leftbumper', 'rightbumper', 'lefttrigger', 'righttrigger', 'back'];
const PAD_DIRECTIONS = ['Up', 'Down', 'Left', 'Right'];
const FIRST_DIRECTION = 12;

/** Letter case, spaces, hyphens and underscores make no difference to a name. */
export function loosely(name: string): string {
  const plain = normalized(name).trim().toLowerCase();
  return plain.length > 1 ? plain.replace(/[\s_-]+/g, '') : plain;
}

/** A key's label on a US keyboard. */
export function keyLabel(code: string): string {
  return keyNames[code] ?? code.replace(/^(Key|Digit)/, '').replace(/^Numpad(.*)/, (_, key: string) => numpadKey(key));
}

/** The same, as the keyboards of the current language have it. */
export const keyName = (code: string): string =>
  (text.keys as Readonly<Record<string, string>>)[code] ?? keyLabel(code);

/** Reads `KeyW`, `w`, `up`, `Left Ctrl` or `esc`. */
export function parseKey(name: string): string | undefined {
  const wanted = name === ' ' ? 'space' : loosely(name);
  const spellings = (code: string) => [
    code,
    keyLabel(code),
    code.replace(/^Arrow(.*)/, '$1'),
    code.replace(/^(.+?)(Up|Down|Left|Right)$/, '$2$1'),
  ];
  const code = BINDABLE_KEYS.find((known) => spellings(known).some((spelling) => loosely(spelling) === wanted));
  return code ?? (Object.hasOwn(NICKNAMES, wanted) ? NICKNAMES[wanted] : undefined);
}

/** What a prompt prints for a pad's control. */
export function padLabel(control: string, family: PadFamily): string {
  const [kind, number, way = ''] = control.split('-');
  if (kind === 'axis') return padNames.axis(Number(number), way === 'plus');
  if (kind === 'hat') return padNames.hat(way);
  if (!control) return '';
  return (family === 'other' ? undefined : padNames.buttons[family][Number(number)]) ?? padNames.button(Number(number));
}

/** A standard pad's control as a file names it: `A`, `RB`, `Up`. */
export function makePadControl(control: string): string {
  const number = control.startsWith('button-') ? Number(control.slice('button-'.length)) : NaN;
  return PAD_DIRECTIONS[number - FIRST_DIRECTION] ?? padNames.buttons.xbox[number] ?? control;
}

/** Reads `A`, `right bumper`, `d-pad up`, `button-7`, `axis 1 minus` or `hat-9-up`. Empty or `none` is no control. */
export function parsePadControl(name: string): string | undefined {
  const wanted = loosely(name).replace(/^dpad/, '');
  if (!wanted || wanted === 'none') return '';
  const parts = /^(button)(\d\d?)$|^(axis)(\d\d?)(plus|minus)$|^(hat)(\d\d?)(up|down|left|right)$/.exec(wanted);
  if (parts)
    return parts
      .slice(1)
      .filter(Boolean)
      .join('-')
      .replace(/-0(\d)/, '-$1');
  const standard = range(padNames.buttons.xbox.length).map((number) => `button-${number}`);
  const nickname = PAD_NICKNAMES.indexOf(wanted);
  return nickname >= 0
    ? `button-${4 + nickname}`
    : standard.find((control) => loosely(makePadControl(control)) === wanted);
}
