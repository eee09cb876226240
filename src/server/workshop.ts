// Workshop: runs the searches that custom rules call for one at a time, with rests, so that other games go on.
// Takes rules and a task; gives the task's result. The searches bound themselves, and presets need no queue.
import { setTimeout as rest } from 'node:timers/promises';
import { presetIdOf } from '../core/rules/presets';
import type { RuleSet } from '../core/rules/rule-set';
import { Serial } from './serial';

export class Workshop {
  private readonly bench = new Serial();
  private freeAt = 0;

  /** `share` is the most of the process's time that the workshop takes. */
  constructor(private readonly share: number) {}

  get backlog(): number {
    return this.bench.length;
  }

  async run<T>(rules: RuleSet, task: () => T): Promise<T> {
    if (presetIdOf(rules)) return task();
    return this.bench.run(async () => {
      if (this.freeAt > performance.now()) await rest(this.freeAt - performance.now());
      const start = performance.now();
      const result = task();
      this.freeAt = start + (performance.now() - start) / this.share;
      return result;
    });
  }
}
