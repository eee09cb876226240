// Pad reader: one pad's buttons, sticks and hats, as the set of controls that are pressed now.
// Takes the browser's snapshots of that pad; gives control names, with a dead zone and no drift.
import type { Button } from '../../core/controls/bindings';
import type { PadFamily } from '../../core/controls/control-names';
import { PadAxis, PRESS_AT } from './pad-axis';

/** The part of a `Gamepad` that matters here. */
export interface PadSnapshot {
  readonly id: string;
  readonly mapping: string;
  readonly connected?: boolean;
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

export interface PadIdentity {
  readonly id: string;
  readonly family: PadFamily;
}

/** Encoders report a hat as one axis: eight even steps clockwise from up (-1) to up-left (1), and beyond 1 at rest. */
const HAT_STEPS = [
  ['up'],
  ['up', 'right'],
  ['right'],
  ['down', 'right'],
  ['down'],
  ['down', 'left'],
  ['left'],
  ['up', 'left'],
];
const USUAL_HAT_AXIS = 9;
const isAxis = (control: string) => control.startsWith('axis');

function familyOf({ id, mapping }: PadSnapshot): PadFamily {
  if (mapping !== 'standard') return 'other';
  if (/057e|nintendo|joy-con/i.test(id)) return 'nintendo';
  return /054c|dualshock|dualsense|playstation/i.test(id) ? 'playstation' : 'xbox';
}

function hatDirections(value: number): readonly string[] {
  const step = ((value + 1) * (HAT_STEPS.length - 1)) / 2;
  // A hat that has yet to report reads 0, which lies between two steps.
  return (Math.abs(step - Math.round(step)) < 0.25 && HAT_STEPS[Math.round(step)]) || [];
}

export class PadReader {
  readonly identity: PadIdentity;
  pressed: ReadonlySet<string> = new Set();
  /**
   * A person has worked one of its buttons, or the browser knows it for a pad. Until then it may be pedals that were
   * late to report, or a lever that stays on, so only what is let go again counts.
   */
  isTrusted: boolean;
  private readonly hats = new Set<number>();
  private readonly axes: PadAxis[] = [];
  private isFirstReading = true;

  constructor(first: PadSnapshot) {
    this.identity = { id: first.id, family: familyOf(first) };
    this.isTrusted = this.isStandard;
    if (!this.isStandard) this.hats.add(USUAL_HAT_AXIS);
  }

  get isStandard(): boolean {
    return this.identity.family !== 'other';
  }

  read({ buttons, axes }: PadSnapshot, now: number): void {
    const switches = buttons.flatMap((button, number) => (button.pressed ? [`button-${number}`] : []));
    axes.forEach((value, axis) => {
      if (value > 1.1) this.hats.add(axis);
      if (this.hats.has(axis)) switches.push(...hatDirections(value).map((way) => `hat-${axis}-${way}`));
      (this.axes[axis] ??= new PadAxis(value, now, this.isStandard)).read(value, now);
    });
    if (!this.isTrusted && !this.isFirstReading && this.differsFrom(switches)) {
      this.isTrusted = true;
      for (const axis of this.axes) axis.settle();
    }
    this.isFirstReading = false;
    this.pressed = new Set([...switches, ...axes.flatMap((_, axis) => this.leaning(axis, axes))]);
  }

  /** Whether a control that is no longer pressed has moved back, and has not just come to rest where it is. */
  wasLetGo(control: string): boolean {
    return !isAxis(control) || !this.axes[Number(control.split('-')[1])]?.side;
  }

  /** Linux reports a hat as the last two axes, which are never between their steps. */
  hatButton(control: string): Button | undefined {
    const across = this.axes.length - 2;
    if (this.isStandard || across < 2 || !this.axes.slice(across).every((axis) => axis.isDigital)) return undefined;
    const ways: Record<string, Button> = {
      [`axis-${across}-minus`]: 'left',
      [`axis-${across}-plus`]: 'right',
      [`axis-${across + 1}-minus`]: 'up',
      [`axis-${across + 1}-plus`]: 'down',
    };
    return ways[control];
  }

  private differsFrom(switches: readonly string[]): boolean {
    return [...this.pressed].filter((control) => !isAxis(control)).join() !== switches.join();
  }

  private leaning(axis: number, axes: readonly number[]): string[] {
    const value = axes[axis] ?? 0;
    const control = `axis-${axis}-${value > 0 ? 'plus' : 'minus'}`;
    if (this.hats.has(axis) || !this.axes[axis]?.isPushed) return [];
    if (this.pressed.has(control)) return [control];
    // A thumb is never quite straight, so the left stick goes only the way that it leans most.
    const across = this.axes[1 - axis]?.isPushed ? Math.abs(axes[1 - axis] ?? 0) : 0;
    return Math.abs(value) > PRESS_AT && Math.abs(value) >= across ? [control] : [];
  }
}
