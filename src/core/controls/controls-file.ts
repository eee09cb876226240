// Controls file: bindings as `controls.json`, which people may edit by hand.
// Takes bindings or a parsed file; gives the file's text, or bindings that cannot lock anybody out.
import type { JsonValue } from '../files/json-file';
import { newestVersion, type FileMigration } from '../files/migrations';
import { refuse } from '../result';
import { BUTTONS, DESKTOP, holderOf, isEssential, type Bindings, type Button, type ButtonMap } from './bindings';
import { makePadControl, parseKey, parsePadControl } from './control-names';

const MIGRATIONS: readonly FileMigration[] = [];
const MOST_OTHER_PADS = 100;
const CONTROLS_FIELDS = ['version', 'keys', 'pad', 'otherPads'] as const;
const FIELD_ALIASES = { keyboard: 'keys', gamepad: 'pad' } as const;
const ACTION_ALIASES = { fire: 'confirm', scan: 'rotate', nextship: 'next' } as const;

interface Vocabulary {
  readonly parse: (name: string) => string | undefined;
  readonly unknown: 'unknown-key' | 'unknown-pad-control';
  readonly defaults: ButtonMap;
}

const KEYS: Vocabulary = { parse: parseKey, unknown: 'unknown-key', defaults: DESKTOP.keys };
const PAD: Vocabulary = { parse: parsePadControl, unknown: 'unknown-pad-control', defaults: DESKTOP.pad };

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
    const control = parse(value.text()) ?? value.fail(refuse(unknown, value.text()));
    const holder = holderOf(given, control);
    if (holder) value.fail(refuse('bound-twice', value.text(), holder, button));
    given[button] = control;
  }
  const map = filledIn(given, defaults);
  const unbound = BUTTONS.find((button) => isEssential(button) && !map[button]);
  return unbound ? section.fail(refuse('left-unbound', unbound)) : map;
}

function readOtherPads(section: JsonValue): Bindings['otherPads'] {
  const entries = section.entries();
  if (entries.length > MOST_OTHER_PADS) section.fail(refuse('too-many-pads', entries.length, MOST_OTHER_PADS));
  const pads = new Map<string, ButtonMap>();
  for (const { name, key, value } of entries) {
    if (pads.has(name)) key.fail(refuse('repeated-field', name));
    pads.set(name, readButtons(value, PAD));
  }
  return Object.fromEntries(pads);
}

export function readControls(file: JsonValue): Bindings {
  const root = file.migrated(MIGRATIONS);
  const { keys, pad, otherPads } = root.fields(CONTROLS_FIELDS, FIELD_ALIASES);
  if (!keys && !pad && !otherPads) root.fail(refuse('no-bindings'));
  return {
    keys: readButtons(keys, KEYS),
    pad: readButtons(pad, PAD),
    otherPads: otherPads ? readOtherPads(otherPads) : {},
  };
}

export function makeControlsFile({ keys, pad, otherPads }: Bindings): string {
  const named = Object.fromEntries(BUTTONS.map((button) => [button, makePadControl(pad[button])]));
  return `${JSON.stringify({ version: newestVersion(MIGRATIONS), keys, pad: named, otherPads }, null, 2)}\n`;
}
