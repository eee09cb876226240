// The types of what a player did, whatever key, pad or pointer it came from. Every action carries its device.
import type { Button } from '../../core/controls/bindings';
import type { Coord } from '../../core/rules/coordinates';
import type { PadIdentity } from './pad-reader';

export type { Button };

/** `station-2` is the second player's side of an arcade cabinet. */
export type Device = 'keyboard' | 'station-2' | 'mouse' | 'touch' | `pad-${number}`;

export const isDevice = (name: unknown): boolean =>
  typeof name === 'string' && /^(keyboard|station-2|mouse|touch|pad-\d+)$/.test(name);
export const isPointer = (device: Device): boolean => device === 'mouse' || device === 'touch';
export const isPad = (device: Device): boolean => device.startsWith('pad');

/** The step that each direction takes. */
export const STEPS: Partial<Record<Button, Coord>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

interface Clickable {
  /** It is the second half of a mouse's double click. */
  readonly isSecondClick?: boolean;
}

export interface ButtonAction {
  readonly kind: 'button';
  readonly button: Button;
  readonly phase: 'down' | 'repeat' | 'up';
}

/** A pointer on a menu entry, or on one of an option's arrows. */
export interface EntryAction {
  readonly kind: 'entry';
  readonly id: string;
  readonly gesture: 'hover' | 'tap' | 'less' | 'more';
}

/** A pointer on a board. While dragging, the square may lie off the sea. `jump` is a pointer on its overview. */
export interface CellAction extends Clickable {
  readonly kind: 'cell';
  readonly board: string;
  readonly cell: Coord;
  readonly gesture: 'hover' | 'grab' | 'drag' | 'tap' | 'jump';
}

/** A wheel or a swipe on a menu: -1 is towards its top. */
export interface ScrollAction {
  readonly kind: 'scroll';
  readonly step: number;
}

/** The text field now holds this. */
export interface TextAction {
  readonly kind: 'text';
  readonly value: string;
}

/** A key that is bound to nothing. */
export interface OtherKeyAction {
  readonly kind: 'other-key';
}

/** A physical key, or a control of this pad, while a screen is listening for one to bind. */
export interface RawAction {
  readonly kind: 'raw';
  readonly control: string;
  readonly pad: PadIdentity | null;
}

export type Keyswitch = 'coin' | 'service';

/** A control panel's coin slot or service key. */
export interface KeyswitchAction {
  readonly kind: 'keyswitch';
  readonly keyswitch: Keyswitch;
}

export type Intent =
  KeyswitchAction | RawAction | ScrollAction | ButtonAction | EntryAction | CellAction | TextAction | OtherKeyAction;
export type Action = Intent & Clickable & { readonly device: Device };

/** The intent of pressing a button, for things on screen that stand for one. */
export const pressOf = (button: Button): ButtonAction => ({ kind: 'button', button, phase: 'down' });

/** Anybody may pause, whoever's turn it is. */
export const isPausing = (action: Intent): boolean => action.kind === 'button' && action.button === 'pause';

/** Whether an action takes a step that a slip of the finger should not take twice. */
export function isCommitment(action: Intent): boolean {
  if (action.kind === 'button') return action.button === 'confirm' && action.phase === 'down';
  return (action.kind === 'entry' || action.kind === 'cell') && action.gesture === 'tap';
}

/** A finger on a button or an entry. The second tap of a double tap lands on whatever has come up under it. */
export function isTap(action: Action): boolean {
  return action.device === 'touch' && (action.kind === 'button' || (action.kind === 'entry' && !isGlance(action)));
}

/** Whether an action only looks around: it moves a cursor, or lets go of a button. */
export function isGlance(action: Intent): boolean {
  if (action.kind === 'button') return action.phase === 'up' || action.button in STEPS;
  return action.kind === 'entry' || action.kind === 'cell' ? action.gesture === 'hover' : true;
}
