// Fetches something again until it comes, since a first visit can lose its network at any moment.

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 30_000;
/** So many failures with a network suggest that the file is gone, or blocked. */
const STUCK_AFTER = 4;

/** Ends early when the network comes back. */
function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timeout);
      removeEventListener('online', end);
      resolve();
    };
    const timeout = setTimeout(end, ms);
    addEventListener('online', end);
  });
}

/** `onStuck` is called once, and may throw to give up. */
export async function keepTrying<Loaded>(
  load: () => Promise<Loaded>,
  onStuck: (error: unknown) => void,
): Promise<Loaded> {
  for (let [failures, ms] = [0, FIRST_PAUSE_MS]; ; ms = Math.min(ms * 2, LONGEST_PAUSE_MS)) {
    try {
      return await load();
    } catch (error) {
      if (navigator.onLine && ++failures === STUCK_AFTER) onStuck(error);
    }
    await pause(ms);
  }
}
