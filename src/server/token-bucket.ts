// A token bucket for rate limits: each use takes tokens out, and real time puts them back.
import type { Rate } from './limits';

export class TokenBucket {
  private level: number;
  private filledAt = performance.now();

  constructor(private readonly rate: Rate) {
    this.level = rate.burst;
  }

  get isSpent(): boolean {
    return this.refill() < 1;
  }

  get isFull(): boolean {
    return this.refill() >= this.rate.burst;
  }

  /** May run into debt, for costs that are known only afterwards. */
  charge(amount: number): void {
    this.level = this.refill() - amount;
  }

  /** Charges unless nothing is left. */
  take(amount = 1): boolean {
    if (this.isSpent) return false;
    this.level -= amount;
    return true;
  }

  private refill(): number {
    const now = performance.now();
    this.level = Math.min(this.rate.burst, this.level + ((now - this.filledAt) / 1000) * this.rate.perSecond);
    this.filledAt = now;
    return this.level;
  }
}
