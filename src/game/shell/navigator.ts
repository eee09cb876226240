// Navigator: owns the stack of screens. Exactly one is shown, and only that one runs.
// Takes screens to open and close; gives the one on top, and a signal when that changes.
import { at } from '../../core/lists';
import { Signal } from '../../core/signal';
import type { Screen } from './screen';

export class Navigator {
  readonly moved = new Signal();
  /** Waiting has begun or ended. */
  readonly waited = new Signal();
  private waits = 0;
  private stack: readonly Screen[];

  constructor(first: Screen) {
    this.stack = [first];
  }

  get top(): Screen {
    return at(this.stack, this.stack.length - 1);
  }

  /** From the bottom up. */
  get screens(): readonly Screen[] {
    return this.stack;
  }

  get depth(): number {
    return this.stack.length;
  }

  /** While this is so, no screen hears input. */
  get isWaiting(): boolean {
    return this.waits > 0;
  }

  /** Holds input back until storage or the server has answered, and then goes on. */
  wait<T>(work: Promise<T>, then: (result: T) => void): void {
    this.waits++;
    this.waited.emit();
    void work.then(then).finally(() => {
      this.waits--;
      this.waited.emit();
    });
  }

  push(screen: Screen): void {
    this.openAbove(this.depth, screen);
  }

  replace(screen: Screen): void {
    this.openAbove(this.depth - 1, screen);
  }

  /** Keeps the lowest `depth` screens and opens one on top of them. */
  openAbove(depth: number, screen: Screen): void {
    this.moveTo([...this.stack.slice(0, depth), screen]);
  }

  pop(): void {
    this.popTo(this.depth - 1);
  }

  popTo(depth: number): void {
    this.moveTo(this.stack.slice(0, Math.max(1, depth)));
  }

  private moveTo(stack: readonly Screen[]): void {
    this.top.hide();
    this.stack = stack;
    this.moved.emit();
    this.top.show();
  }
}
