// Deletes the matches that have expired, with their metadata. One that cannot be read is never deleted.
import { CLOSED_KEPT_MS } from '../../core/protocol/terms';
import { reportFault, type Services } from '../services';
import { Journal } from './journal';
import { metadataShelf } from './metadata';
import { pairingShelf } from './matchmaker';

const SWEEP_MS = 60 * 60_000;

export class Sweeper {
  private sweptAt = -Infinity;
  private sweeping: Promise<void> | null = null;
  private isClosed = false;

  constructor(private readonly services: Services) {}

  /** Called at each heartbeat. Nothing waits for a sweep. */
  maintain(): void {
    const { scheduler, log } = this.services;
    if (this.sweeping || this.isClosed || scheduler.now() - this.sweptAt < SWEEP_MS) return;
    this.sweptAt = scheduler.now();
    this.sweeping = this.sweep()
      .catch((error: unknown) => reportFault(log, error))
      .finally(() => (this.sweeping = null));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.sweeping;
  }

  private async sweep(): Promise<void> {
    const { store, cluster, log } = this.services;
    let count = 0;
    try {
      // A log whose very name is damaged stays due, so each is looked at only once.
      const seen = new Set<string>();
      while (!this.isClosed) {
        const due = (await store.due(cluster.now())).filter((code) => !seen.has(code));
        if (!due.length) break;
        for (const code of due) seen.add(code);
        count += (await Promise.all(due.map((code) => this.review(code)))).filter(Boolean).length;
      }
    } finally {
      if (count) log('info', 'matches-expired', { count });
    }
  }

  /** Says whether it deleted the match. One that stays is looked at weekly, since its end may shorten its stay. */
  private async review(code: string): Promise<boolean> {
    const { store, cluster } = this.services;
    const read = await Journal.read(code, this.services);
    if (!read.ok && read.code === 'no-such-match') {
      await store.forget(code, 0, [metadataShelf(code)]);
      return false;
    }
    if (read.ok && read.value.isExpired) {
      const { length, players, formerHashes } = read.value.state;
      const hashes = [...players.map(({ hash }) => hash), ...formerHashes];
      return store.forget(code, length, [metadataShelf(code), ...hashes.map(pairingShelf)]);
    }
    await store.postpone(code, cluster.now() + CLOSED_KEPT_MS);
    return false;
  }
}
