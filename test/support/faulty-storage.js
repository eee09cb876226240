// Storage that a test can stall or break, and mend again.
import { memoryBackend } from './headless';

const METHODS = ['getItem', 'setItem', 'removeItem', 'keys'];

export function faultyStorage(initial) {
  const sound = memoryBackend(initial);
  let before = () => {};
  let resume = () => {};
  const call =
    (method) =>
    async (...details) => {
      await before(method, ...details);
      return sound[method](...details);
    };
  return {
    data: sound.data,
    ...Object.fromEntries(METHODS.map((method) => [method, call(method)])),
    /** Calls wait until it is mended, and then answer. */
    stall() {
      const stalled = new Promise((resolve) => (resume = resolve));
      before = () => stalled;
    },
    /** The calls that pass the test throw an error of this name. */
    fail(name, test = () => true) {
      before = (...details) => (test(...details) ? Promise.reject(new DOMException('', name)) : undefined);
    },
    mend() {
      before = () => {};
      resume();
    },
  };
}

export const keysIn = (storage, prefix) => [...storage.data.keys()].filter((key) => key.startsWith(prefix));

/** What the next visit would find if the page were closed now. */
export const snapshot = (storage) => memoryBackend(Object.fromEntries(storage.data));
