// One small stored object, such as the settings. A change is in force at once, and is stored behind the scenes
// on top of whatever other tabs have changed.
import { isOutdated, parseFormat, withVersion, type Format } from '../../core/formats/format';
import { done, ok, type Result } from '../../core/result';
import { isStorageFault } from './backend';
import type { KeyStore } from './store';

export interface PreferenceFormat<T> extends Format<T> {
  readonly key: string;
  readonly defaults: T;
  /** Makes one of two that are in the main storage and the spare. By default the spare's changed fields stand. */
  readonly merge?: (main: T, spare: T) => T;
}

/**
 * The fields to change. To change a part of a field, give a function of the present value: it runs again on what is
 * stored, and running it twice must change no more than once.
 */
export type PreferenceChange<T> = Partial<T> | ((present: T) => Partial<T>);

export class Preference<T extends object> {
  current: T;
  private overrides: Partial<T> = {};
  private hasLoaded = false;

  constructor(
    private readonly store: KeyStore,
    private readonly format: PreferenceFormat<T>,
  ) {
    const { merge = (main, spare) => ({ ...main, ...this.changedIn(spare) }) } = format;
    this.current = format.defaults;
    store.mergeWith(format.key, (main, spare) => {
      const [first, second] = [this.parse(main), this.parse(spare)];
      if (!first.ok) return first;
      return second.ok ? ok(withVersion(format, merge(first.value, second.value))) : second;
    });
  }

  /** Reads what is stored, for the first time or again. On a refusal the present values stay in force. */
  async load(): Promise<Result> {
    const { key } = this.format;
    const read = await this.store.read(key);
    const stored = isStorageFault(read) && !this.hasLoaded ? ok(this.store.held(key)) : read;
    const value = stored.ok ? this.parse(stored.value) : stored;
    if (value.ok) this.current = { ...value.value, ...this.overrides };
    // So that nothing stays behind which a migration has taken out.
    if (read.ok && value.ok && isOutdated(this.format, read.value)) void this.update({});
    this.hasLoaded ||= read.ok;
    return !read.ok ? read : value.ok ? done : value;
  }

  /** A change for this visit only. */
  override(change: Partial<T>): void {
    this.overrides = { ...this.overrides, ...change };
    this.current = { ...this.current, ...change };
  }

  update(change: PreferenceChange<T>): Promise<Result> {
    const { format } = this;
    const fieldsFor = (present: T) => (typeof change === 'function' ? change(present) : change);
    const fields = fieldsFor(this.current);
    this.current = { ...this.current, ...fields };
    for (const name in fields) delete this.overrides[name];
    return this.store.update(format.key, (stored) => {
      const value = this.parse(stored);
      if (!value.ok && value.code !== 'damaged') return value;
      const present = value.ok ? value.value : format.defaults;
      const changed = fieldsFor(present);
      const isSame = !Object.keys(changed).length && !isOutdated(format, stored);
      return ok(isSame ? stored : withVersion(format, { ...present, ...changed }));
    });
  }

  private parse(stored: unknown): Result<T> {
    return stored === null ? ok(this.format.defaults) : parseFormat(this.format, stored);
  }

  private changedIn(value: T): Partial<T> {
    const changed: Partial<T> = {};
    for (const name in value)
      if (JSON.stringify(value[name]) !== JSON.stringify(this.format.defaults[name])) changed[name] = value[name];
    return changed;
  }
}
