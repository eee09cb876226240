// The browser's storage through localforage: IndexedDB, with localStorage as the spare.
// Each has an instance of its own, because after one failed open localforage would change drivers without a word.
import localforage from 'localforage';
import type { Backend, Backends } from '../../game/storage/backend';

/** An instance stays failed after a failed open, until it is given its driver again. */
function backendOn(driver: string): Backend {
  const forage = localforage.createInstance({ name: 'nightfleet', driver });
  let opening: Promise<void> | null = null;
  let hasFailed = false;
  const open = async () => {
    if (hasFailed) await forage.setDriver(driver);
    await forage.ready();
  };
  const opened = () =>
    (opening ??= open().catch((error: unknown) => {
      [opening, hasFailed] = [null, true];
      throw error;
    }));
  return {
    getItem: (key) => opened().then(() => forage.getItem(key)),
    setItem: (key, value) => opened().then(() => forage.setItem(key, value)),
    removeItem: (key) => opened().then(() => forage.removeItem(key)),
    keys: () => opened().then(() => forage.keys()),
  };
}

export function browserStorage(): Backends {
  const { INDEXEDDB, LOCALSTORAGE } = localforage;
  const spare = backendOn(LOCALSTORAGE);
  return localforage.supports(INDEXEDDB) ? { main: backendOn(INDEXEDDB), spare } : { main: spare };
}
