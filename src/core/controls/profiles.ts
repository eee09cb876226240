// The two keyboard profiles: one desk, or two arcade stations behind an encoder that sends keys.
// Takes a profile and the player's own keys; gives the key map of each station.
import { BUTTONS, DESKTOP, type ButtonMap } from './bindings';

export const PROFILES = ['desktop', 'cabinet'] as const;
export type Profile = (typeof PROFILES)[number];

const station = (keys: Partial<ButtonMap>) =>
  Object.fromEntries(BUTTONS.map((button) => [button, keys[button] ?? ''])) as ButtonMap;
const { up, down, left, right, rotate, zoomIn, zoomOut } = DESKTOP.keys;

/** The keys that encoders usually send. */
export const CABINET_STATIONS: readonly ButtonMap[] = [
  station({
    up,
    down,
    left,
    right,
    rotate,
    zoomIn,
    zoomOut,
    confirm: 'ControlLeft',
    back: 'AltLeft',
    next: 'ShiftLeft',
    pause: 'Digit1',
    shuffle: 'KeyZ',
  }),
  station({
    up: 'KeyR',
    down: 'KeyF',
    left: 'KeyD',
    right: 'KeyG',
    confirm: 'KeyA',
    back: 'KeyS',
    rotate: 'KeyQ',
    next: 'KeyW',
    pause: 'Digit2',
    shuffle: 'KeyI',
  }),
];

/** On a cabinet these still act for the first station, so that a plain keyboard can always change the profile back. */
export const CABINET_SPARES = station({ confirm: 'Enter', back: 'Backspace', next: 'Tab', pause: 'Escape' });

/** The keys in force. */
export interface KeyLayout {
  /** The first station's map comes first. */
  readonly stations: readonly ButtonMap[];
  /** Further keys of the first station. */
  readonly spares: ButtonMap;
}

const CABINET: KeyLayout = { stations: CABINET_STATIONS, spares: CABINET_SPARES };
const NO_KEYS = station({});

export function layoutOf(profile: Profile, ownKeys: ButtonMap): KeyLayout {
  return profile === 'cabinet' ? CABINET : { stations: [ownKeys], spares: NO_KEYS };
}
