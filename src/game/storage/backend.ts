// The storage that the browser provides, as the game sees it, and what its errors mean.
import { ok, refuse, type Refusal, type Result } from '../../core/result';

/** The part of localforage that the game uses. */
export interface Backend {
  getItem(key: string): Promise<unknown>;
  setItem(key: string, value: unknown): Promise<unknown>;
  removeItem(key: string): Promise<void>;
  keys(): Promise<string[]>;
}

export interface Backends {
  readonly main: Backend;
  /** Holds changes while the main one fails, until they can be moved there. */
  readonly spare?: Backend | undefined;
}

/** Keeps things until the page closes. */
export function memoryBackend(): Backend {
  const data = new Map<string, unknown>();
  return {
    getItem: async (key) => data.get(key) ?? null,
    setItem: async (key, value) => data.set(key, value),
    removeItem: async (key) => void data.delete(key),
    keys: async () => [...data.keys()],
  };
}

/** The storage as a whole is at fault, and not one value in it. Trying again may help. */
export const isStorageFault = (result: Result<unknown>): result is Refusal & { code: `storage-${string}` } =>
  !result.ok && result.code.startsWith('storage-');

/** Writing `null` removes the key. */
export const put = (backend: Backend, key: string, value: unknown): Promise<unknown> =>
  value === null ? backend.removeItem(key) : backend.setItem(key, value);

/** Makes a call to a backend, and turns its error into a refusal. */
export async function attempt<T>(call: () => Promise<T>): Promise<Result<T>> {
  try {
    return ok(await call());
  } catch (error) {
    const name = (error as { name?: string } | null | undefined)?.name;
    if (name === 'NotReadableError') return refuse('damaged');
    return refuse(name === 'QuotaExceededError' ? 'storage-full' : 'storage-blocked');
  }
}
