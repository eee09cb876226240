// Thinker: hands long jobs to a worker, so that no frame waits for them. Where no worker will run, they are done here.
// Takes a job and its input; gives its result.

import { thinkHere, type Job, type JobInput, type JobOutput, type Think } from '../../core/match/thinking';

/** Each takes the worker's answer, or nothing if it has failed. The worker answers in order. */
const waiting: ((answer?: { output: unknown }) => void)[] = [];
/** `null` once it has failed. */
let worker: Worker | null | undefined;

function startWorker(): Worker {
  const started = new Worker(new URL('./thinker-worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data }) => waiting.shift()?.({ output: data }));
  started.addEventListener('error', (event) => {
    event.preventDefault();
    started.terminate();
    worker = null;
    for (const giveUp of waiting.splice(0)) giveUp();
  });
  return started;
}

export const think: Think = async <Name extends Job>(job: Name, input: JobInput<Name>) => {
  if (worker === undefined) worker = startWorker();
  worker?.postMessage({ job, input });
  const answer = worker && (await new Promise<{ output: unknown } | undefined>((resolve) => waiting.push(resolve)));
  return answer ? (answer.output as JobOutput<Name>) : thinkHere(job, input);
};
