// A scheduler whose clock moves only when a test moves it.

/** Lets every promise that can settle do so. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

export class FakeTime {
  time = 0;
  /** The system's clock less the steady one. Changing it steps the system's clock. */
  skew = Date.UTC(2026, 0, 1, 12);
  tasks = new Set();

  now = () => this.time;
  date = () => this.time + this.skew;

  after(ms, run) {
    const task = { due: this.time + ms, run };
    this.tasks.add(task);
    return () => this.tasks.delete(task);
  }

  /** Runs the earliest task, if it is due by `limit`. */
  async step(limit = Infinity) {
    await settle();
    const [next] = [...this.tasks].sort((a, b) => a.due - b.due);
    if (!next || next.due > limit) return false;
    this.time = Math.max(this.time, next.due);
    this.tasks.delete(next);
    next.run();
    await settle();
    return true;
  }

  async pass(ms) {
    const end = this.time + ms;
    while (await this.step(end));
    this.time = end;
  }
}
