// Runs long jobs in a web worker, so that no frame waits for them. If the worker cannot load, they run in the page.
import { wrap } from 'comlink';
import type { Think } from '../../core/match/thinking';
import { Later } from '../../game/shell/later';
import type { Thinker } from './thinker-worker';

const IN_PAGE = new Later(() => import('../../core/match/thinking'));
let started: Promise<Think> | undefined;

function startWorker(): Promise<Think> {
  const worker = new Worker(new URL('./thinker-worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<Thinker>(worker);
  return new Promise((resolve) => {
    void remote.isReady.then(() => resolve((job, input) => (remote.think as Think)(job, input)));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      resolve(IN_PAGE.load().then(({ thinkHere }) => thinkHere));
    });
  });
}

export const think: Think = async (job, input) => (await (started ??= startWorker()))(job, input);
