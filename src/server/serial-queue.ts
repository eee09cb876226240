// Runs asynchronous tasks one at a time, in the order given.

export class SerialQueue {
  private isBusy = false;
  private readonly waiting: (() => void)[] = [];

  /** How many tasks are running or waiting. */
  get length(): number {
    return this.waiting.length + Number(this.isBusy);
  }

  async run<T>(task: () => T | Promise<T>): Promise<T> {
    if (this.isBusy) await new Promise<void>((resolve) => this.waiting.push(resolve));
    this.isBusy = true;
    try {
      return await task();
    } finally {
      // A tick later, so that this task's answer is sent before any news of the next one.
      const next = this.waiting.shift();
      if (next) process.nextTick(next);
      else this.isBusy = false;
    }
  }
}
