// Keeps a match in memory in step with its log in the store, and never ahead of it.
// Takes decisions and other processes' entries; emits each entry's events, once and in order.
import { CLOSED_KEPT_MS, KEPT_MS } from '../../core/protocol/terms';
import { done, ok, refuse, type Refusal, type Result } from '../../core/result';
import type { GameEvent } from '../../core/rules/commands';
import { Signal } from '../../core/signal';
import type { Services } from '../services';
import type { Decision } from './decisions';
import { ENTRY_FORMAT, OPENING_FORMAT, type Entry, type Opening, type MatchSettings } from './entries';
import { parseLine, writeLine } from './log-lines';
import { MatchState } from './match-state';

const stampOf = ({ scheduler, cluster }: Services) => ({ at: scheduler.date(), clock: cluster.now() });

export class Journal {
  /** The state is still as it was before the entry. */
  readonly applying = new Signal<Entry>();
  readonly applied = new Signal<{ entry: Entry; events: readonly GameEvent[] }>();
  /** Set once memory and the store cannot be made to agree. */
  private fault: Refusal | null = null;
  /** An append has failed in a way that leaves open whether it was stored. */
  private isUnsure = false;

  private constructor(
    readonly code: string,
    readonly state: MatchState,
    private readonly services: Services,
  ) {}

  /** `null` if the code is taken. */
  static async create(code: string, settings: MatchSettings, services: Services): Promise<Journal | null> {
    const opening: Opening = { ...stampOf(services), ...settings };
    const isNew = await services.store.append(
      code,
      0,
      writeLine(OPENING_FORMAT, opening),
      opening.clock + CLOSED_KEPT_MS,
    );
    return isNew ? new Journal(code, new MatchState(opening), services) : null;
  }

  /** A match that can be used. */
  static async load(code: string, services: Services): Promise<Result<Journal>> {
    const read = await Journal.read(code, services);
    return (read.ok && read.value.refusal) || read;
  }

  /** Also one that is withdrawn or has expired. */
  static async read(code: string, services: Services): Promise<Result<Journal>> {
    const [first, ...rest] = await services.store.read(code, 0);
    if (first === undefined) return refuse('no-such-match');
    const opening = parseLine(OPENING_FORMAT, first);
    if (!opening.ok) return opening;
    const journal = new Journal(code, new MatchState(opening.value), services);
    for (const text of rest) journal.take(parseLine(ENTRY_FORMAT, text));
    return journal.fault ?? ok(journal);
  }

  /** The match clock and the date must both say so: neither can destroy a match by being wrong. */
  get isExpired(): boolean {
    const { cluster, scheduler } = this.services;
    const { latest, isClosed } = this.state;
    const keptMs = isClosed ? CLOSED_KEPT_MS : KEPT_MS;
    return cluster.now() - latest.clock >= keptMs && scheduler.date() - latest.at >= keptMs;
  }

  /** Why the match can no longer be used, if so. */
  get refusal(): Refusal | null {
    if (this.fault) return this.fault;
    if (this.isExpired) return refuse('no-such-match');
    return this.state.isWithdrawn ? refuse('invitation-withdrawn') : null;
  }

  /** Stores what is decided and then applies it. If another process was first, it decides afresh. */
  async commit(decide: (state: MatchState) => Decision | Promise<Decision>): Promise<Result> {
    const { store, relay } = this.services;
    for (;;) {
      const decision = this.refusal ?? (await decide(this.state));
      if (!decision.ok || !decision.value) {
        if (await this.catchUp()) continue;
        return decision.ok ? done : decision;
      }
      const entry: Entry = Object.assign(stampOf(this.services), decision.value);
      const [index, text, wasUnsure] = [this.state.length, writeLine(ENTRY_FORMAT, entry), this.isUnsure];
      this.isUnsure = true;
      const isStored = await store.append(this.code, index, text);
      this.isUnsure = wasUnsure && !isStored;
      if (isStored) {
        relay.send({ kind: 'entry', code: this.code, index, entry: text });
        this.take(ok(entry));
        return done;
      }
      // Neither room for the entry nor a newer one: the store has lost entries, and what it has must be loaded anew.
      if (!(await this.readOn())) this.fault = refuse('not-attending');
    }
  }

  /** Applies what the store has and memory lacks. Says whether there was anything. */
  async catchUp(): Promise<boolean> {
    return (this.services.store.isShared || this.isUnsure) && this.readOn();
  }

  async hear(index: number, text: string): Promise<void> {
    if (index === this.state.length) this.take(parseLine(ENTRY_FORMAT, text));
    else if (index > this.state.length) await this.readOn();
  }

  private async readOn(): Promise<boolean> {
    if (this.fault) return false;
    const texts = await this.services.store.read(this.code, this.state.length);
    for (const text of texts) this.take(parseLine(ENTRY_FORMAT, text));
    if (this.isUnsure && texts.length) this.services.relay.send({ kind: 'stale', code: this.code });
    this.isUnsure = false;
    return texts.length > 0;
  }

  private take(line: Result<Entry>): void {
    if (this.fault) return;
    if (!line.ok) return void (this.fault = line);
    this.applying.emit(line.value);
    const events = this.state.apply(line.value);
    if (events.ok) this.applied.emit({ entry: line.value, events: events.value });
    else this.fault = refuse('unreadable-match');
  }
}
