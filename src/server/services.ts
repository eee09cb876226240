// What the parts of one server process share, and how work that nobody awaits reports a failure.
import type { Scheduler } from '../core/scheduler';
import type { Cluster } from './cluster';
import type { Limits } from './limits';
import type { Log } from './log';
import type { Relay } from './relay';
import { StoreDown, type Store } from './store/store';
import type { ThrottledQueue } from './throttled-queue';

export interface Services {
  readonly store: Store;
  readonly cluster: Cluster;
  readonly relay: Relay;
  readonly scheduler: Scheduler;
  /** For the slow searches that custom rules call for. */
  readonly searches: ThrottledQueue;
  readonly limits: Limits;
  readonly log: Log;
}

/** An outage has been logged already, and its work is done again afterwards. Anything else is a bug. */
export function reportFault(log: Log, error: unknown): void {
  if (error instanceof StoreDown) return;
  log('error', 'fault', { cause: error instanceof Error ? (error.stack ?? error.message) : String(error) });
}
