// Plays a sonar puzzle by the named steps alone, and fires only where one of them has found a ship.
import { at } from '../lists';
import type { Counts, Mark } from '../rules/view';
import type { Hull } from './hulls';
import type { Knowledge } from './position';
import { nextStep, STEPS, type Step } from './steps';

/** A hidden fleet, with its squares by their index. */
export interface Puzzle {
  readonly counts: Counts;
  /** Longest first. */
  readonly ships: readonly Hull[];
}

export class Solver implements Knowledge {
  readonly counts: Counts;
  readonly marks: Mark[];
  readonly berthsLeft = [];
  /** Those taken so far. */
  readonly steps: Step[] = [];
  private hidden: Puzzle['ships'];

  constructor(
    { counts, ships }: Puzzle,
    opening: readonly number[],
    readonly seesSinkings: boolean,
  ) {
    [this.counts, this.hidden] = [counts, ships];
    this.marks = Array<Mark>(counts.rows.length * counts.columns.length).fill('unknown');
    for (const square of opening) this.fire(square);
  }

  get afloat(): number[] {
    return this.hidden.map(({ squares }) => squares.length);
  }

  get isSolved(): boolean {
    return this.hidden.every(({ squares }) => squares.every((square) => this.marks[square] === 'hit'));
  }

  get openShipSquares(): number[] {
    return this.hidden.flatMap(({ squares }) => squares).filter((square) => this.marks[square] === 'unknown');
  }

  fire(square: number): void {
    if (this.marks[square] === 'unknown') this.marks[square] = this.hides(square) ? 'hit' : 'miss';
    this.noteSinkings();
  }

  /** Takes steps up to a tier for as long as there are any. Returns whether the fleet is found. */
  solve(topTier = Infinity): boolean {
    while (!this.isSolved) {
      const step = nextStep(this, topTier);
      if (!step) return false;
      const isShip = STEPS[step.name].finds === 'ship';
      if (step.squares.some((square) => this.hides(square) !== isShip))
        throw new Error(`The step ${step.name} is wrong`);
      for (const square of step.squares) this.marks[square] = isShip ? 'hit' : 'clear';
      this.noteSinkings();
      this.steps.push(step);
    }
    return true;
  }

  /** For each time that it took more than the first tier to find the next ship square, the tier that it took. */
  get hurdles(): number[] {
    const tiers = [1];
    for (const { name } of this.steps) {
      tiers.push(Math.max(tiers.pop() ?? 1, STEPS[name].tier));
      if (STEPS[name].finds === 'ship') tiers.push(1);
    }
    return tiers.filter((tier) => tier > 1);
  }

  private hides(square: number): boolean {
    return this.hidden.some(({ squares }) => squares.includes(square));
  }

  /** On paper a ship is known to be whole once it has water all round, or no ship afloat is longer. */
  private noteSinkings(): void {
    const { marks } = this;
    const longest = Math.max(...this.afloat);
    const sunk = this.hidden.findIndex(
      ({ squares, ring }) =>
        squares.every((square) => marks[square] === 'hit') &&
        (this.seesSinkings || squares.length === longest || ring.every((square) => marks[square] !== 'unknown')),
    );
    if (sunk < 0) return;
    const { squares, ring } = at(this.hidden, sunk);
    for (const square of squares) marks[square] = 'sunk';
    for (const square of ring) if (marks[square] === 'unknown') marks[square] = 'clear';
    this.hidden = this.hidden.toSpliced(sunk, 1);
    this.noteSinkings();
  }
}
