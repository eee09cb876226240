// One axis of a pad, measured from where it rests: a stick rests in the middle, a pedal or a trigger at one end.

/** A stick presses past the first and lets go within the second, so that it cannot flutter at the edge. */
export const PRESS_AT = 0.55;
const RELEASE_AT = 0.35;
/** On a pad of unknown layout, a place becomes the rest after this long. A pedal only passes through the middle. */
const SETTLE_MS = { middle: 400, end: 5000 };

const sideOf = (value: number) => (Math.abs(value) < RELEASE_AT ? 0 : Math.sign(value));

export class PadAxis {
  /** Where it is: -1, 0 or 1. */
  side: number;
  /** It has only ever been in the middle or at an end, like a switch. */
  isDigital = true;
  private rest: number;
  private since: number;

  constructor(
    first: number,
    now: number,
    /** The browser knows that it is a stick. */
    private readonly isStick: boolean,
  ) {
    this.side = this.rest = sideOf(first);
    this.since = now;
  }

  /** It is on a side at which it does not rest. */
  get isPushed(): boolean {
    return this.side !== 0 && this.side !== this.rest;
  }

  read(value: number, now: number): void {
    const hasSettled = this.isStick ? !this.side : now - this.since >= SETTLE_MS[this.side ? 'end' : 'middle'];
    if (hasSettled) this.rest = this.side;
    if (sideOf(value) !== this.side) [this.side, this.since] = [sideOf(value), now];
    this.isDigital &&= Math.abs(value - Math.round(value)) < 0.02;
  }

  /** Where it is now is where it rests. */
  settle(): void {
    this.rest = this.side || this.rest;
  }
}
