// The web worker that runs the page's long jobs.
import { expose } from 'comlink';
import { thinkHere } from '../../core/match/thinking';

const thinker = { isReady: true, think: thinkHere };
export type Thinker = typeof thinker;

expose(thinker);
