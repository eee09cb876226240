// The matches that this process has in memory. Loads them on demand, and drops idle ones.
import { ok, type Result } from '../../core/result';
import { codeFrom } from '../random';
import type { RelayMessage } from '../relay';
import type { Services } from '../services';
import type { MatchSettings } from './entries';
import { Journal } from './journal';
import { LiveMatch, TIMED_SHELF } from './live-match';

const IDLE_MS = 60_000;
/** A code is taken only by chance, or by this token's own withdrawn or expired invitation. */
const CODE_ATTEMPTS = 20;

export class Matches {
  private readonly held = new Map<string, { match: LiveMatch; usedAt: number }>();
  private readonly loading = new Map<string, Promise<Result<LiveMatch>>>();
  private hasOrphans = false;
  private isClosed = false;

  constructor(private readonly services: Services) {
    services.relay.heard.listen((message) => this.hear(message));
    services.relay.recovered.listen(() => this.refreshAll());
    services.cluster.changed.listen((hasOrphans) => {
      this.hasOrphans ||= hasOrphans;
      this.refreshAll();
    });
  }

  async find(code: string): Promise<Result<LiveMatch>> {
    const held = this.held.get(code);
    if (held && !held.match.journal.refusal) return ok(this.hold(held.match));
    const loading = this.loading.get(code) ?? this.load(code).finally(() => this.loading.delete(code));
    this.loading.set(code, loading);
    return loading;
  }

  /** The match that this host has opened already, or else a new one if `approve` allows. `null` if no code is free. */
  async open(settings: MatchSettings, approve: () => Promise<Result>): Promise<Result<LiveMatch> | null> {
    let approval: Result | undefined;
    for (let attempt = 0; attempt < CODE_ATTEMPTS; attempt++) {
      const code = codeFrom(settings.host.hash, attempt);
      let found = await this.find(code);
      if (!found.ok) {
        approval ??= await approve();
        if (!approval.ok) return approval;
        await Journal.create(code, settings, this.services);
        found = await this.find(code);
      }
      if (found.ok && found.value.state.seatOf(settings.host.hash) === 0) return found;
    }
    return null;
  }

  /** Called at each heartbeat. */
  async maintain(): Promise<void> {
    const now = this.services.scheduler.now();
    for (const [code, held] of this.held) {
      held.match.maintain();
      if (!held.match.isIdle) held.usedAt = now;
      else if (now - held.usedAt >= IDLE_MS) this.drop(code);
    }
    if (this.hasOrphans) await this.adoptOrphans();
  }

  /** Whether any clock runs. */
  get hasDeadlines(): boolean {
    for (const { match } of this.held.values()) if (match.state.timedGame) return true;
    return false;
  }

  get size(): number {
    return this.held.size;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.held.values()].map(({ match }) => match.close()));
  }

  private async load(code: string): Promise<Result<LiveMatch>> {
    this.drop(code);
    const journal = await Journal.load(code, this.services);
    if (!journal.ok) return journal;
    const match = this.hold(new LiveMatch(journal.value, this.services));
    if (this.isClosed) await match.close();
    return ok(match);
  }

  private hold(match: LiveMatch): LiveMatch {
    this.held.set(match.code, { match, usedAt: this.services.scheduler.now() });
    return match;
  }

  private drop(code: string): void {
    void this.held.get(code)?.match.close();
    this.held.delete(code);
  }

  /** Timed games go on even if none of their players comes back. */
  private async adoptOrphans(): Promise<void> {
    const { store } = this.services;
    for (const code of (await store.list(TIMED_SHELF)).keys()) {
      if (this.held.has(code)) continue;
      const found = await this.find(code);
      if (found.ok && found.value.state.isTimed) found.value.inBackground(() => found.value.refresh());
      else await store.write([{ shelf: TIMED_SHELF, field: code, to: null }]);
    }
    this.hasOrphans = false;
  }

  private refreshAll(): void {
    for (const { match } of this.held.values()) match.inBackground(() => match.refresh(true));
  }

  private hear(message: RelayMessage): void {
    const match = 'code' in message ? this.held.get(message.code)?.match : undefined;
    if (message.kind === 'entry') match?.inBackground(() => match.journal.hear(message.index, message.entry));
    if (message.kind === 'stale') match?.inBackground(() => match.refresh());
    if (message.kind === 'emote') match?.audience.tell('emote', () => message.news);
  }
}
