// Runs the slow searches that custom rules call for one at a time, with pauses, so that other games go on.
// The searches bound themselves, and presets skip the queue.
import { setTimeout as rest } from 'node:timers/promises';
import { presetIdOf } from '../core/rules/presets';
import type { RuleSet } from '../core/rules/rule-set';
import { SerialQueue } from './serial-queue';

export class ThrottledQueue {
  private readonly queue = new SerialQueue();
  private freeAt = 0;

  /** `share` is the most of the process's time that the tasks take. */
  constructor(private readonly share: number) {}

  get backlog(): number {
    return this.queue.length;
  }

  async run<T>(rules: RuleSet, task: () => T): Promise<T> {
    if (presetIdOf(rules)) return task();
    return this.queue.run(async () => {
      if (this.freeAt > performance.now()) await rest(this.freeAt - performance.now());
      const start = performance.now();
      const result = task();
      this.freeAt = start + (performance.now() - start) / this.share;
      return result;
    });
  }
}
