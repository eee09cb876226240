// Services: what the parts of one server process have in common.
// Takes nothing; gives the type, and the one way in which work that nobody awaits may fail.
import type { Scheduler } from '../core/scheduler';
import type { Cluster } from './cluster';
import type { Limits } from './limits';
import type { Log } from './log';
import type { Relay } from './relay';
import { StoreDown, type Store } from './store/store';
import type { Workshop } from './workshop';

export interface Services {
  readonly store: Store;
  readonly cluster: Cluster;
  readonly relay: Relay;
  readonly scheduler: Scheduler;
  readonly workshop: Workshop;
  readonly limits: Limits;
  readonly log: Log;
}

/** An outage has been logged already, and its work is done again afterwards. Anything else is a bug. */
export function reportFault(log: Log, error: unknown): void {
  if (error instanceof StoreDown) return;
  log('error', 'fault', { cause: error instanceof Error ? (error.stack ?? error.message) : String(error) });
}
