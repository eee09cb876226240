// Controls: the bindings in force, the device last used, and what to print for a button on that device.
// Takes stored bindings and changes to them; gives each device's map, and the glyphs that prompts show.
import * as v from 'valibot';
import {
  buttonFor,
  BUTTONS,
  DESKTOP,
  rebound,
  type Bindings,
  type Button,
  type ButtonMap,
} from '../../core/controls/bindings';
import { BINDABLE_KEYS, keyLabel, keyName, padLabel } from '../../core/controls/control-names';
import { layoutOf, PROFILES, type KeyLayout, type Profile } from '../../core/controls/profiles';
import { done, refuse, type Result } from '../../core/result';
import { inEnglish } from '../../core/text';
import { Preference, type PreferenceFormat } from '../storage/preference';
import type { Store } from '../storage/store';
import { isPad, type Device, type Keyswitch } from './actions';
import { KeyLabels, LETTER_BUTTONS, letterOf, type SeenKey } from './key-labels';
import type { PadIdentity } from './pad-reader';
import { buttonOf, type Prompt } from './prompt';

export interface ShownPrompt extends Prompt {
  readonly glyph: string;
}

/** Sticks and buttons that a venue has built in, in place of the player's keyboard. */
export interface ControlPanel extends KeyLayout {
  /** The button that one of its own, or a pad's, stands for just now. */
  meaningOf(button: Button): Button;
  /** Empty for a button that it does not have. */
  labelOf(button: Button): string;
  keyswitchFor(control: string): Keyswitch | null;
}

interface StoredControls extends Bindings {
  readonly profile: Profile;
  /** What is printed on the bound keys of this keyboard, by code: `KeyQ` is `A` on AZERTY. */
  readonly labels: Readonly<Record<string, string>>;
  /** The actions that the player has not bound, and that lie on their default letter wherever a keyboard has it. */
  readonly byLetter: readonly Button[];
}

const MapSchema = v.pipe(
  v.object(v.entriesFromList(BUTTONS, v.string())),
  v.check((map) =>
    Object.values(map)
      .filter(Boolean)
      .every((control, place, all) => all.indexOf(control) === place),
  ),
);
const FORMAT: PreferenceFormat<StoredControls> = {
  key: 'controls',
  migrations: [],
  schema: v.object({
    keys: MapSchema,
    pad: MapSchema,
    otherPads: v.record(v.string(), MapSchema),
    labels: v.record(v.string(), v.string()),
    profile: v.optional(v.picklist(PROFILES), 'desktop'),
    byLetter: v.optional(v.array(v.picklist(LETTER_BUTTONS)), []),
  }),
  defaults: { ...DESKTOP, labels: {}, profile: 'desktop', byLetter: LETTER_BUTTONS },
};
const DIRECTIONS = {
  move: ['left', 'up', 'right', 'down'],
  upDown: ['up', 'down'],
  leftRight: ['left', 'right'],
} as const;
const ARROWS: Partial<Record<Button, string>> = { up: '↑', down: '↓', left: '←', right: '→' };

function mapIn({ keys, pad: standard, otherPads }: Bindings, pad: PadIdentity | null): ButtonMap {
  if (pad?.family !== 'other') return pad ? standard : keys;
  return (Object.hasOwn(otherPads, pad.id) && otherPads[pad.id]) || DESKTOP.pad;
}

export class Controls {
  lastPad: PadIdentity = { id: '', family: 'xbox' };
  panel: ControlPanel | null = null;
  private readonly stored: Preference<StoredControls>;
  private readonly keyLabels = new KeyLabels();

  constructor(
    store: Store,
    public lastDevice: Device,
  ) {
    this.stored = new Preference(store, FORMAT);
  }

  get bindings(): Bindings {
    return this.onThisKeyboard(this.stored.current);
  }

  get profile(): Profile {
    return this.stored.current.profile;
  }

  /** The keys in force at each station of the keyboard. */
  get stations(): readonly ButtonMap[] {
    return this.layout.stations;
  }

  private get layout(): KeyLayout {
    return this.panel ?? layoutOf(this.profile, this.bindings.keys);
  }

  setProfile(profile: Profile): Promise<Result> {
    return this.stored.update({ profile });
  }

  /** The button that a key presses, and who presses it. */
  resolveKey(code: string): { button: Button; device: Device } | null {
    const [first, second] = this.stations.map((keys) => buttonFor(keys, code));
    const own = first ?? second;
    const button = own ? this.meaningOf(own) : buttonFor(this.layout.spares, code);
    if (!button || (this.followsLetter(button) && this.keyLabels.isElsewhere(button, code))) return null;
    return { button, device: second ? 'station-2' : 'keyboard' };
  }

  meaningOf(button: Button): Button {
    return this.panel?.meaningOf(button) ?? button;
  }

  /** A pad's control is written `pad button-8`. */
  keyswitchFor(control: string): Keyswitch | null {
    return this.panel?.keyswitchFor(control) ?? null;
  }

  load(): Promise<Result> {
    return this.stored.load();
  }

  /** The bindings are in force at once; the result says whether they were also stored. */
  replace({ keys, pad, otherPads }: Bindings): Promise<Result> {
    return this.stored.update((present) => ({
      keys,
      pad,
      otherPads,
      labels: this.labelsFor(keys, present),
      byLetter: [],
    }));
  }

  /** As `replace`, with the defaults. */
  reset(): Promise<Result> {
    return this.stored.update(FORMAT.defaults);
  }

  /** The keyboard's map, or a pad's. */
  mapFor(pad: PadIdentity | null): ButtonMap {
    return mapIn(this.bindings, pad);
  }

  /** Puts a key or pad control on a button. If another button has it, the two swap. */
  bind(button: Button, control: string, pad: PadIdentity | null): Result {
    if (!pad && !BINDABLE_KEYS.includes(control)) return refuse('reserved-key');
    const bound = rebound(this.mapFor(pad), button, control);
    if (!bound.ok) return bound;
    this.changeMap(
      pad,
      (map) => {
        const changed = rebound(map, button, control);
        return changed.ok ? changed.value : map;
      },
      button,
    );
    return done;
  }

  /** Changes one device's map as it is stored, so that what another tab has bound stays. */
  changeMap(pad: PadIdentity | null, change: (map: ButtonMap) => ButtonMap, chosen?: Button): void {
    void this.stored.update((present) => {
      const before = mapIn(this.onThisKeyboard(present), pad);
      const map = change(before);
      if (pad?.family === 'other') return { otherPads: { ...present.otherPads, [pad.id]: map } };
      if (pad) return { pad: map };
      const byLetter = present.byLetter.filter((button) => button !== chosen && map[button] === before[button]);
      return { keys: map, labels: this.labelsFor(map, present), byLetter };
    });
  }

  learnLabel(seen: SeenKey): void {
    this.keyLabels.learn(seen);
  }

  /** Of the player's own key for a button. */
  keyLabel(button: Button): string {
    const code = this.bindings.keys[button];
    const isUnfound = !this.keyLabels.labelOf(code) || this.keyLabels.isElsewhere(button, code);
    return isUnfound && this.stored.current.byLetter.includes(button) ? letterOf(button) : this.labelOf(code);
  }

  /** On the pad last used. Empty for a button that it does not have. */
  padLabel(button: Button): string {
    const control = this.mapFor(this.lastPad)[button];
    // On an unknown pad the stick and the hat steer until it is mapped.
    const isUnmapped = this.lastPad.family === 'other' && control === DESKTOP.pad[button];
    return (isUnmapped && ARROWS[button]) || padLabel(control, this.lastPad.family);
  }

  /** The prompts that the device last used needs and has. A finger needs no glyphs and no directions: it points. */
  present(all: readonly Prompt[]): ShownPrompt[] {
    const prompts = all.filter(({ button }) => !this.panel || button !== 'type');
    if (this.lastDevice !== 'touch')
      return prompts.map((prompt) => ({ ...prompt, glyph: this.glyph(prompt) })).filter((prompt) => prompt.glyph);
    return prompts
      .filter((prompt) => buttonOf(prompt) && !prompt.isImplied)
      .map((prompt) => ({ ...prompt, glyph: '' }));
  }

  private onThisKeyboard(stored: StoredControls): Bindings {
    return { ...stored, keys: this.keyLabels.onLetters(stored.keys, stored.byLetter) };
  }

  private followsLetter(button: Button): boolean {
    return !this.panel && this.profile === 'desktop' && this.stored.current.byLetter.includes(button);
  }

  private labelOf(code: string, { labels } = this.stored.current): string {
    return this.keyLabels.labelOf(code) ?? labels[code] ?? keyName(code);
  }

  /** Only those that differ from the usual ones. */
  private labelsFor(keys: ButtonMap, present: StoredControls): Record<string, string> {
    const labels = Object.values(keys).map((code) => [code, inEnglish(() => this.labelOf(code, present))] as const);
    return Object.fromEntries(labels.filter(([code, label]) => label !== keyLabel(code)));
  }

  private glyph({ button, key }: Prompt): string {
    const keys = this.stations.at(this.lastDevice === 'station-2' ? -1 : 0);
    const label = (one: Button) => {
      if (isPad(this.lastDevice)) return this.padLabel(one);
      if (!key && this.followsLetter(one)) return this.keyLabel(one);
      return this.panel?.labelOf(one) ?? (key ? keyName(key) : this.labelOf(keys?.[one] ?? ''));
    };
    if (button !== 'move' && button !== 'upDown' && button !== 'leftRight') return label(button);
    return DIRECTIONS[button].map(label).join(' ');
  }
}
