// This process's connections to one match. Sends each the news that its seat may know, and counts them.
import { diffJson } from '../../core/protocol/json-diff';
import type { News, NewsName, Snapshot } from '../../core/protocol/replies';
import { withoutRecent, type PatchedFields } from '../../core/protocol/view-patch';
import { positionFor } from '../../core/referee/views';
import type { GameEvent, Seat } from '../../core/rules/commands';
import { WATCHING, type ConnectionCounts } from './metadata';
import { snapshotFor, tableOf, turnFor, type MatchContext } from './payloads';

export interface Listener {
  tell<Name extends NewsName>(name: Name, news: News<Name>): void;
}

export class Audience {
  private readonly seats = new Map<Listener, Seat | null>();
  /** Counted already, but told nothing until it has its snapshot. */
  newcomer: Listener | null = null;
  private lastTable = '';
  /** By seat, or `WATCHING`: the view that was sent last, from which the next patch leads. */
  private readonly views: PatchedFields[] = [];

  constructor(private readonly match: MatchContext) {}

  get isEmpty(): boolean {
    return this.seats.size === 0;
  }

  get counts(): ConnectionCounts {
    const counts: [number, number, number] = [0, 0, 0];
    for (const seat of this.seats.values()) counts[seat === null ? WATCHING : seat ? 1 : 0]++;
    return counts;
  }

  /** `undefined` for one who is not here. */
  seatOf(listener: Listener): Seat | null | undefined {
    return this.seats.get(listener);
  }

  add(listener: Listener, seat: Seat | null): void {
    this.seats.set(listener, seat);
  }

  remove(listener: Listener): void {
    this.seats.delete(listener);
  }

  tell<Name extends NewsName>(name: Name, newsFor: (seat: Seat | null) => News<Name>): void {
    const made: (News<Name> | undefined)[] = [];
    for (const [listener, seat] of this.seats)
      if (listener !== this.newcomer) listener.tell(name, (made[seat ?? WATCHING] ??= newsFor(seat)));
  }

  /** A snapshot for a listener, on which later patches build. */
  snapshotFor(seat: Seat | null, events: readonly GameEvent[] = []): Snapshot {
    const snapshot = snapshotFor(this.match, seat, events);
    if (snapshot.game) this.views[seat ?? WATCHING] = withoutRecent(snapshot.game.view);
    return snapshot;
  }

  tellSnapshot(events: readonly GameEvent[]): void {
    this.lastTable = this.tableSummary();
    this.tell('snapshot', (seat) => this.snapshotFor(seat, events));
  }

  tellTurn(events: readonly GameEvent[]): void {
    const { game } = this.match.state;
    if (!game) return;
    this.tell('turn', (seat) => {
      const before = this.views[seat ?? WATCHING];
      const after = (this.views[seat ?? WATCHING] = positionFor(game.state, seat ?? 'public'));
      return turnFor(this.match, game, seat, events, diffJson(before, after));
    });
  }

  /** Says nothing if only the clocks have moved, unless they have been set back. */
  tellTable(wereClocksSet = false): void {
    const summary = this.tableSummary();
    if (summary === this.lastTable && !wereClocksSet) return;
    this.lastTable = summary;
    this.tell('table', () => tableOf(this.match));
  }

  private tableSummary(): string {
    return JSON.stringify(tableOf(this.match), (key, value: unknown) => (key.endsWith('Ms') ? value !== null : value));
  }
}
