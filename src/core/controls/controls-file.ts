// Controls file: bindings as `controls.json`, which people may edit by hand.
// Takes bindings or a parsed file; gives the file's text, or bindings that cannot lock anybody out.
import type { JsonValue } from '../files/json-file';
import { files as words } from '../text/files';
import { BUTTONS, DESKTOP, holderOf, isEssential, type Bindings, type Button, type ButtonMap } from './bindings';
import { makePadControl, parseKey, parsePadControl } from './control-names';

const CONTROLS_FILE_VERSION = 1;
const MOST_OTHER_PADS = 100;
const CONTROLS_FIELDS = ['version', 'keys', 'pad', 'otherPads'] as const;
const FIELD_ALIASES = { keyboard: 'keys', gamepad: 'pad' } as const;
const ACTION_ALIASES = { fire: 'confirm', scan: 'rotate', nextship: 'next' } as const;

interface Vocabulary {
  readonly parse: (name: string) => string | undefined;
  readonly unknown: (name: string) => string;
  readonly defaults: ButtonMap;
}

const KEYS: Vocabulary = { parse: parseKey, unknown: (name) => words.unknownKey(name), defaults: DESKTOP.keys };
const PAD: Vocabulary = {
  parse: parsePadControl,
  unknown: (name) => words.unknownPadControl(name),
  defaults: DESKTOP.pad,
};

/** An action that the file leaves out keeps its default, or swaps with the action that took it. */
function filledIn(given: Partial<ButtonMap>, defaults: ButtonMap): ButtonMap {
  const freeFor = (button: Button): string => {
    const taker = holderOf(given, defaults[button]);
    return taker ? freeFor(taker) : defaults[button];
  };
  return Object.fromEntries(BUTTONS.map((button) => [button, given[button] ?? freeFor(button)])) as ButtonMap;
}

function readButtons(section: JsonValue | undefined, { parse, unknown, defaults }: Vocabulary): ButtonMap {
  if (!section) return defaults;
  const given: Partial<Record<Button, string>> = {};
  for (const [button, value] of Object.entries(section.fields(BUTTONS, ACTION_ALIASES)) as [Button, JsonValue][]) {
    const control = parse(value.text()) ?? value.fail(unknown(value.text()));
    const holder = holderOf(given, control);
    if (holder) value.fail(words.boundTwice(value.text(), holder, button));
    given[button] = control;
  }
  const map = filledIn(given, defaults);
  const unbound = BUTTONS.find((button) => isEssential(button) && !map[button]);
  return unbound ? section.fail(words.leftUnbound(unbound)) : map;
}

function readOtherPads(section: JsonValue): Bindings['otherPads'] {
  const entries = section.entries();
  if (entries.length > MOST_OTHER_PADS) section.fail(words.tooManyPads(entries.length, MOST_OTHER_PADS));
  const pads = new Map<string, ButtonMap>();
  for (const { name, key, value } of entries) {
    if (pads.has(name)) key.fail(words.repeatedField(name));
    pads.set(name, readButtons(value, PAD));
  }
  return Object.fromEntries(pads);
}

export function readControls(root: JsonValue): Bindings {
  root.checkVersion(CONTROLS_FILE_VERSION);
  const { keys, pad, otherPads } = root.fields(CONTROLS_FIELDS, FIELD_ALIASES);
  if (!keys && !pad && !otherPads) root.fail(words.noBindings);
  return {
    keys: readButtons(keys, KEYS),
    pad: readButtons(pad, PAD),
    otherPads: otherPads ? readOtherPads(otherPads) : {},
  };
}

export function makeControlsFile({ keys, pad, otherPads }: Bindings): string {
  const named = Object.fromEntries(BUTTONS.map((button) => [button, makePadControl(pad[button])]));
  return `${JSON.stringify({ version: CONTROLS_FILE_VERSION, keys, pad: named, otherPads }, null, 2)}\n`;
}
