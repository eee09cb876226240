// Tracks the gamepads as they are plugged in and out. Each port is a device of its own.
// Takes the browser's list, which may have gaps, on every frame; gives actions, and signals when a pad is used or lost.
import { buttonFor } from '../../core/controls/bindings';
import { Signal } from '../../core/signal';
import { isPad, type Action, type Device } from './actions';
import type { Controls } from './controls';
import type { HeldButtons } from './held-buttons';
import { PadReader, type PadSnapshot } from './pad-reader';
import type { InputTarget } from './prompt';

const deviceAt = (port: number): Device => `pad-${port}`;

export class Pads {
  readonly pressed = new Signal();
  readonly lost = new Signal<Device>();
  /** The ports of pads that somebody has touched since they were plugged in. */
  readonly inUse = new Set<number>();
  private readonly readers = new Map<number, PadReader>();

  constructor(
    private readonly controls: Controls,
    private readonly held: HeldButtons,
    private readonly screen: () => InputTarget,
    private readonly dispatch: (action: Action) => void,
  ) {}

  /** How many are plugged in. */
  get count(): number {
    return this.readers.size;
  }

  /** Only a pad can be absent. */
  isPresent(device: Device): boolean {
    return !isPad(device) || [...this.readers.keys()].some((port) => deviceAt(port) === device);
  }

  poll(list: readonly (PadSnapshot | null | undefined)[]): void {
    for (const [port, reader] of this.readers) {
      const pad = list[port];
      if (pad?.id !== reader.identity.id || pad.connected === false) this.unplug(port);
    }
    list.forEach((pad, port) => pad && pad.connected !== false && this.read(pad, port));
  }

  private read(pad: PadSnapshot, port: number): void {
    const reader = this.readers.get(port) ?? new PadReader(pad);
    const before = reader.pressed;
    this.readers.set(port, reader);
    reader.read(pad);
    for (const control of before) if (!reader.pressed.has(control)) this.held.release(`${port} ${control}`);
    for (const control of reader.pressed) if (!before.has(control)) this.press(control, port, reader);
  }

  private press(control: string, port: number, { identity }: PadReader): void {
    const device = deviceAt(port);
    const button = buttonFor(this.controls.mapFor(identity), control);
    const keyswitch = this.controls.keyswitchFor(`pad ${control}`);
    this.controls.lastPad = identity;
    this.inUse.add(port);
    this.pressed.emit();
    if (this.screen().isListening) this.dispatch({ kind: 'raw', control, pad: identity, device });
    else if (keyswitch) this.dispatch({ kind: 'keyswitch', keyswitch, device });
    else if (button) this.held.press(`${port} ${control}`, button, device);
    else if (control.startsWith('button')) this.dispatch({ kind: 'other-key', device });
  }

  private unplug(port: number): void {
    this.readers.delete(port);
    this.inUse.delete(port);
    this.held.releaseAll(deviceAt(port));
    this.lost.emit(deviceAt(port));
  }
}
