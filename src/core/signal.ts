// Signal: one typed event that any number of listeners can hear.
// Takes listeners and values; gives each listener a way to stop hearing.

export type Stop = () => void;

export class Signal<T = void> {
  private readonly listeners = new Set<(value: T) => void>();

  listen(listener: (value: T) => void): Stop {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Resolves at the next event. */
  next(): Promise<T> {
    return new Promise((resolve) => {
      const stop = this.listen((value) => {
        stop();
        resolve(value);
      });
    });
  }

  emit(value: T): void {
    for (const listener of this.listeners) listener(value);
  }
}
