// Tracks the gamepads as they are plugged in and out. Each port is a device of its own, unless it only repeats another.
// Takes the browser's list, which may have gaps, on every frame; gives actions, and signals when a pad is used or lost.
import { buttonFor } from '../../core/controls/bindings';
import type { Scheduler } from '../../core/scheduler';
import { Signal } from '../../core/signal';
import { isPad, type Action, type Button, type Device } from './actions';
import type { Controls } from './controls';
import type { HeldButtons } from './held-buttons';
import { PadReader, type PadSnapshot } from './pad-reader';
import { PadTwins, type PadPress } from './pad-twins';
import type { InputTarget } from './prompt';

/** A device, as it is recognised when it comes back. `model` is the id that a pad reports, and otherwise empty. */
export interface KnownDevice {
  readonly device: Device;
  readonly model: string;
}

interface Pad {
  readonly port: number;
  readonly device: Device;
  readonly reader: PadReader;
  /** Those under way, by control. */
  readonly presses: Map<string, PadPress>;
  /** How many of its presses have acted. */
  uses: number;
}

export class Pads {
  readonly pressed = new Signal();
  readonly lost = new Signal<Device>();
  private pads: readonly Pad[] = [];
  private readonly twins = new PadTwins();
  private polls = 0;

  constructor(
    private readonly controls: Controls,
    private readonly held: HeldButtons,
    private readonly scheduler: Scheduler,
    private readonly screen: () => InputTarget,
    private readonly dispatch: (action: Action) => void,
  ) {}

  /** The ports of pads that somebody has used since they were plugged in. */
  get inUse(): number[] {
    return this.pads.filter((pad) => pad.uses).map((pad) => pad.port);
  }

  /** Only a pad can be absent. Another model in its port is another pad. */
  isPresent({ device, model }: KnownDevice): boolean {
    return !isPad(device) || this.padOf(device)?.reader.identity.id === model;
  }

  identify(device: Device): KnownDevice {
    return { device, model: this.padOf(device)?.reader.identity.id ?? '' };
  }

  /** Whether its latest press is its first since it was plugged in. */
  isWaking(device: Device): boolean {
    return this.padOf(device)?.uses === 1;
  }

  poll(list: readonly (PadSnapshot | null | undefined)[]): void {
    const listed = list.map((pad) => (pad?.connected === false ? null : pad));
    this.polls++;
    for (const pad of this.pads) if (listed[pad.port]?.id !== pad.reader.identity.id) this.unplug(pad);
    listed.forEach(
      (snapshot, port) => snapshot && this.padIn(port, snapshot).reader.read(snapshot, this.scheduler.now()),
    );
    // Presses come before releases, so that a twin that is a frame late still meets the press that it repeats.
    for (const pad of this.pads)
      for (const control of pad.reader.pressed) if (!pad.presses.has(control)) this.press(pad, control);
    for (const pad of this.pads)
      for (const [control, press] of pad.presses)
        if (!pad.reader.pressed.has(control)) this.release(pad, control, press);
  }

  private padOf(device: Device): Pad | undefined {
    return this.pads.find((pad) => pad.device === device);
  }

  private padIn(port: number, snapshot: PadSnapshot): Pad {
    const device: Device = `pad-${port}`;
    const known = this.padOf(device);
    if (known) return known;
    const pad = { port, device, reader: new PadReader(snapshot), presses: new Map(), uses: 0 };
    // Of twins that press in the same frame, the one whose layout is known acts.
    this.pads = [...this.pads, pad].sort((a, b) => Number(b.reader.isStandard) - Number(a.reader.isStandard));
    return pad;
  }

  private buttonOf({ reader }: Pad, control: string): Button | undefined {
    return buttonFor(this.controls.mapFor(reader.identity), control) ?? reader.hatButton(control);
  }

  private press(pad: Pad, control: string): void {
    const others = this.pads.filter((other) => other !== pad);
    const press: PadPress = {
      pad: pad.reader,
      meaning: this.buttonOf(pad, control) ?? control,
      at: this.scheduler.now(),
      poll: this.polls,
      witnesses: others.map((other) => other.reader),
      echoes: [],
      hasActed: false,
    };
    pad.presses.set(control, press);
    this.twins.begin(
      press,
      others.flatMap((other) => [...other.presses.values()]),
    );
    if (pad.reader.isTrusted) this.act(pad, control, press);
  }

  /** A press that was held back acts now, if it has turned out to be a person's, and nobody else's. */
  private release(pad: Pad, control: string, press: PadPress): void {
    pad.presses.delete(control);
    // Twins may differ in their dead zones, and in buttons that the game does not use.
    if (!control.startsWith('axis') && press.meaning !== control) this.twins.end(press);
    if (!press.hasActed && pad.reader.wasLetGo(control)) this.act(pad, control, press);
    this.held.release(`${pad.port} ${control}`);
  }

  private act(pad: Pad, control: string, press: PadPress): void {
    const { port, device, reader } = pad;
    const listed = this.pads.map((other) => other.reader);
    if (this.twins.isCopy(reader, listed) || this.twins.isAnswered(press)) return;
    const button = this.buttonOf(pad, control);
    const keyswitch = this.controls.keyswitchFor(`pad ${control}`);
    press.hasActed = true;
    pad.uses++;
    this.controls.lastPad = reader.identity;
    this.pressed.emit();
    if (this.screen().isListening) this.dispatch({ kind: 'raw', control, pad: reader.identity, device });
    else if (keyswitch) this.dispatch({ kind: 'keyswitch', keyswitch, device });
    else if (button) this.held.press(`${port} ${control}`, this.controls.meaningOf(button), device);
    else if (control.startsWith('button')) this.dispatch({ kind: 'other-key', device });
  }

  private unplug(pad: Pad): void {
    this.pads = this.pads.filter((other) => other !== pad);
    this.held.releaseAll(pad.device);
    this.lost.emit(pad.device);
  }
}
