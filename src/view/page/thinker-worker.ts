// Thinker's worker: does the jobs that the page hands over, one after another.
// Takes a job and its input as a message; gives its result as one.

import { thinkHere, type Job, type JobInput } from '../../core/match/thinking';

addEventListener('message', ({ data }: MessageEvent<{ job: Job; input: JobInput<Job> }>) => {
  // Reported as the worker's error, which has the page do the job itself.
  thinkHere(data.job, data.input).then((output) => postMessage(output), reportError);
});
