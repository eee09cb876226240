// Audience: this process's connections to one match, each of which hears the news as its own seat may.
// Takes those who come and go, and what has happened; gives each their news, and a head count.
import type { News, NewsName } from '../../core/protocol/replies';
import type { GameEvent, Seat } from '../../core/rules/commands';
import { WATCHING, type Heads } from './notes';
import { snapshotFor, tableOf, turnFor, type Reported } from './reports';

export interface Listener {
  tell<Name extends NewsName>(name: Name, news: News<Name>): void;
}

export class Audience {
  private readonly seats = new Map<Listener, Seat | null>();
  /** Counted already, but told nothing until it has its snapshot. */
  newcomer: Listener | null = null;
  private lastTable = '';

  constructor(private readonly match: Reported) {}

  get isEmpty(): boolean {
    return this.seats.size === 0;
  }

  get heads(): Heads {
    const heads: [number, number, number] = [0, 0, 0];
    for (const seat of this.seats.values()) heads[seat === null ? WATCHING : seat ? 1 : 0]++;
    return heads;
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

  tellSnapshot(events: readonly GameEvent[]): void {
    this.lastTable = this.gistOfTable();
    this.tell('snapshot', (seat) => snapshotFor(this.match, seat, events));
  }

  tellTurn(events: readonly GameEvent[]): void {
    const { game } = this.match.state;
    if (game) this.tell('turn', (seat) => turnFor(this.match, game, seat, events));
  }

  /** Says nothing if only the clocks have moved, unless they have been set back. */
  tellTable(wereClocksSet = false): void {
    const gist = this.gistOfTable();
    if (gist === this.lastTable && !wereClocksSet) return;
    this.lastTable = gist;
    this.tell('table', () => tableOf(this.match));
  }

  private gistOfTable(): string {
    return JSON.stringify(tableOf(this.match), (key, value: unknown) => (key.endsWith('Ms') ? value !== null : value));
  }
}
