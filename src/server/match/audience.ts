// This process's connections to one match. Sends each the news that its seat may know, and counts them.
import { diffJson } from '../../core/protocol/json-diff';
import type { News, NewsName } from '../../core/protocol/replies';
import type { PatchedFields } from '../../core/protocol/view-patch';
import { areAlikeForAll, positionFor } from '../../core/referee/views';
import type { GameEvent, Seat } from '../../core/rules/commands';
import type { Game } from './match-state';
import { WATCHING, type ConnectionCounts } from './metadata';
import { snapshotFor, tableOf, turnFor, type MatchContext } from './payloads';

export interface Listener {
  tell<Name extends NewsName>(name: Name, news: News<Name>): void;
  /** Its seat has moved to another token. */
  unseat(): void;
}

const NO_VIEWS: readonly PatchedFields[] = [];

export class Audience {
  private readonly seats = new Map<Listener, Seat | null>();
  /** Counted already, but told nothing until it has its snapshot. */
  newcomer: Listener | null = null;
  private lastTable = '';
  /** By seat, or `WATCHING`: the views before the turn that is being applied. */
  private before = NO_VIEWS;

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

  /** Sends away all who sit in a seat, but for the newcomer who is taking it. */
  unseat(seat: Seat): void {
    for (const [listener, held] of this.seats) if (held === seat && listener !== this.newcomer) listener.unseat();
  }

  tell<Name extends NewsName>(name: Name, newsFor: (seat: Seat | null) => News<Name>): void {
    const made: (News<Name> | undefined)[] = [];
    for (const [listener, seat] of this.seats)
      if (listener !== this.newcomer) listener.tell(name, (made[seat ?? WATCHING] ??= newsFor(seat)));
  }

  tellSnapshot(events: readonly GameEvent[]): void {
    this.lastTable = this.tableSummary();
    this.tell('snapshot', (seat) => snapshotFor(this.match, seat, events));
  }

  /** Call it just before a turn is applied. Views kept from one move to the next would take a quarter more memory. */
  noteViews({ state }: Game): void {
    const views: PatchedFields[] = [];
    for (const seat of [null, ...this.seats.values()]) views[seat ?? WATCHING] ??= positionFor(state, seat ?? 'public');
    this.before = views;
  }

  tellTurn(game: Game, events: readonly GameEvent[]): void {
    const { before } = this;
    this.before = NO_VIEWS;
    const turn = (seat: Seat | null) => {
      const patch = diffJson(before[seat ?? WATCHING], positionFor(game.state, seat ?? 'public'));
      return turnFor(this.match, game, seat, events, patch);
    };
    const shared = areAlikeForAll(events) ? turn(null) : null;
    this.tell('turn', (seat) => shared ?? turn(seat));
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
