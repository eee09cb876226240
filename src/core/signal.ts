// Signal: one typed event that any number of listeners can hear.
// Takes listeners and values; gives each listener a way to stop hearing.

export type Stop = () => void;

export class Signal<T = void> {
  private readonly listeners = new Set<(value: T) => void>();

  listen(listener: (value: T) => void): Stop {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  emit(value: T): void {
    for (const listener of this.listeners) listener(value);
  }
}
