// Pad reader: one pad's buttons, sticks and hats, as the set of controls that are pressed now.
// Takes the browser's snapshots of that pad; gives control names, with a dead zone and no drift.
import type { PadFamily } from '../../core/controls/control-names';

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

/** A stick presses past the first and lets go within the second, so that it cannot flutter at the edge. */
const PRESS_AT = 0.55;
const RELEASE_AT = 0.35;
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
  private readonly hats = new Set<number>();
  /** Beyond the left stick an axis counts once it has been seen centred: triggers and pedals rest at one end. */
  private readonly sticks = new Set([0, 1]);

  constructor(first: PadSnapshot) {
    this.identity = { id: first.id, family: familyOf(first) };
    if (this.identity.family === 'other') this.hats.add(USUAL_HAT_AXIS);
  }

  read({ buttons, axes }: PadSnapshot): void {
    const pressed = buttons.flatMap((button, number) => (button.pressed ? [`button-${number}`] : []));
    axes.forEach((value, axis) => {
      if (value > 1.1) this.hats.add(axis);
      if (Math.abs(value) < RELEASE_AT) this.sticks.add(axis);
      if (this.hats.has(axis)) pressed.push(...hatDirections(value).map((way) => `hat-${axis}-${way}`));
      else if (this.sticks.has(axis)) pressed.push(...this.leaning(axis, axes));
    });
    this.pressed = new Set(pressed);
  }

  private leaning(axis: number, axes: readonly number[]): string[] {
    const value = axes[axis] ?? 0;
    const control = `axis-${axis}-${value > 0 ? 'plus' : 'minus'}`;
    if (this.pressed.has(control)) return Math.abs(value) > RELEASE_AT ? [control] : [];
    // A thumb is never quite straight, so the left stick goes only the way that it leans most.
    const across = axis < 2 ? Math.abs(axes[1 - axis] ?? 0) : 0;
    return Math.abs(value) > PRESS_AT && Math.abs(value) >= across ? [control] : [];
  }
}
