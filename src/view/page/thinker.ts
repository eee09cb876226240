// Runs long jobs in a web worker, so that no frame waits for them. If the worker cannot load, they run in the page.
import { wrap } from 'comlink';
import { thinkHere, type Think } from '../../core/match/thinking';
import type { Thinker } from './thinker-worker';

let started: Promise<Think> | undefined;

function startWorker(): Promise<Think> {
  const worker = new Worker(new URL('./thinker-worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<Thinker>(worker);
  return new Promise((resolve) => {
    void remote.isReady.then(() => resolve((job, input) => (remote.think as Think)(job, input)));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      resolve(thinkHere);
    });
  });
}

export const think: Think = async (job, input) => (await (started ??= startWorker()))(job, input);
