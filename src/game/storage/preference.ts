// Preference: one small stored object, such as the settings, that is in force at once and saved behind the scenes.
// Takes a store, a key and a format; gives the current value, and takes changes to it.
import type * as v from 'valibot';
import { done, ok, type Result } from '../../core/result';
import { parseVersioned } from '../../core/versioned';
import type { Store } from './store';

export interface PreferenceFormat<T> {
  readonly key: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
  readonly defaults: T;
}

export class Preference<T extends object> {
  current: T;
  private saving: Promise<Result> = Promise.resolve(done);

  constructor(
    private readonly store: Store,
    private readonly format: PreferenceFormat<T>,
  ) {
    this.current = format.defaults;
  }

  /** On a refusal the defaults stay in force. */
  async load(): Promise<Result> {
    const stored = await this.read();
    if (!stored.ok) return stored;
    this.override(stored.value);
    return done;
  }

  /** A change for this visit only. */
  override(change: Partial<T>): void {
    this.current = { ...this.current, ...change };
  }

  /** Only the changed fields are laid over what is stored, so another tab's changes survive. */
  update(change: Partial<T>): Promise<Result> {
    this.override(change);
    this.saving = this.saving.then(async () => {
      const stored = await this.read();
      if (!stored.ok && stored.code !== 'damaged') return stored;
      const { key, version, defaults } = this.format;
      return this.store.write(key, { version, ...(stored.ok ? stored.value : defaults), ...change });
    });
    return this.store.track(this.saving);
  }

  private async read(): Promise<Result<T>> {
    const { key, version, schema, defaults } = this.format;
    const stored = await this.store.read(key);
    if (!stored.ok) return stored;
    return stored.value === null ? ok(defaults) : parseVersioned(stored.value, version, schema);
  }
}
