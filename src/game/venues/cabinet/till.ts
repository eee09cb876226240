// A cabinet's credits, its books and its running game, all under one key, so that a credit and its game are one write.
// To `Saves` it is a store that holds one save.

import * as v from 'valibot';
import { parseFormat, withVersion } from '../../../core/formats/format';
import { done, ok, type Result } from '../../../core/result';
import { Signal } from '../../../core/signal';
import type { KeyList, KeyStore, Store } from '../../storage/store';

const KEY = 'till';

const count = v.pipe(v.number(), v.minValue(0));
const TillSchema = v.object({
  credits: count,
  coins: count,
  plays: count,
  playedMs: count,
  /** What the running game cost, and how often the page has started in it without lasting. */
  paid: count,
  restarts: count,
  /** What `Saves` has stored, by key. */
  kept: v.record(v.string(), v.unknown()),
});
type State = Readonly<v.InferOutput<typeof TillSchema>>;

const TILL_FORMAT = { schema: TillSchema, migrations: [] };
const EMPTY: State = { credits: 0, coins: 0, plays: 0, playedMs: 0, paid: 0, restarts: 0, kept: {} };

const parse = (stored: unknown): Result<State> => (stored === null ? ok(EMPTY) : parseFormat(TILL_FORMAT, stored));
const isRunning = ({ kept }: State) => Object.keys(kept).length > 0;
const stampOf = (save: unknown) => (save as { stamp?: string } | null | undefined)?.stamp;

/** Two tills that counted apart. If each has a game, the first one's is paid back. */
function added(first: State, second: State): State {
  const { paid, restarts, kept } = isRunning(second) ? second : first;
  const isOther = isRunning(second) && Object.keys(first.kept).some((key) => !(key in second.kept));
  return {
    credits: first.credits + second.credits + (isOther ? first.paid : 0),
    coins: first.coins + second.coins,
    plays: first.plays + second.plays,
    playedMs: first.playedMs + second.playedMs,
    paid,
    restarts,
    kept,
  };
}

export class Till implements KeyStore {
  /** Anything in the till has changed. */
  readonly changed = new Signal();
  /** The running game has begun, got further or ended. */
  readonly moved = new Signal();
  state = EMPTY;
  /** The price of the game, or of the continue, that is about to be saved. */
  private due: number | null = null;
  /** Time played that the next write adds to the books. */
  private unbookedMs = 0;

  constructor(private readonly store: Store) {
    store.mergeWith(KEY, (main, spare) => {
      const [first, second] = [parse(main), parse(spare)];
      if (!first.ok) return first;
      return second.ok ? ok(withVersion(TILL_FORMAT, added(first.value, second.value))) : second;
    });
  }

  get hasGame(): boolean {
    return isRunning(this.state);
  }

  async load(): Promise<Result> {
    const stored = await this.store.read(KEY);
    const state = stored.ok ? parse(stored.value) : stored;
    if (state.ok) this.state = state.value;
    return state.ok ? done : state;
  }

  /** The change is made again on what is stored, so that coins taken in another tab are not lost. */
  change(edit: (state: State) => Partial<State>): Promise<Result> {
    const before = this.state;
    this.state = { ...before, ...edit(before) };
    this.changed.emit();
    return this.store.update(KEY, (stored) => {
      const there = parse(stored);
      if (!there.ok && there.code !== 'damaged') return there;
      const state = there.ok ? there.value : before;
      return ok(withVersion(TILL_FORMAT, { ...state, ...edit(state) }));
    });
  }

  /** Nothing is taken yet: the credits go in the write that stores what they pay for. */
  charge(price: number): void {
    this.due = price;
  }

  addPlayTime(ms: number): void {
    this.unbookedMs += ms;
  }

  /** Drops the running game, and gives back what it cost. */
  refund(): Promise<Result> {
    return this.change(({ credits, paid }) => ({ credits: credits + paid, paid: 0, restarts: 0, kept: {} }));
  }

  async read(key: string): Promise<Result<unknown>> {
    return ok(this.held(key));
  }

  held(key: string): unknown {
    return this.state.kept[key] ?? null;
  }

  /** A cabinet has one game, so a new save replaces whatever was there. */
  write(key: string, value: unknown): Promise<Result> {
    const { due, unbookedMs } = this;
    const price = value === null ? null : key in this.state.kept ? due : (due ?? 0);
    if (stampOf(value) !== stampOf(this.held(key))) this.moved.emit();
    [this.due, this.unbookedMs] = [price === null ? due : null, 0];
    return this.change(({ credits, plays, playedMs }) => ({
      playedMs: playedMs + unbookedMs,
      ...(value === null ? { paid: 0, kept: {} } : { kept: { [key]: value } }),
      ...(price !== null && { credits: Math.max(0, credits - price), paid: price, plays: plays + 1, restarts: 0 }),
    }));
  }

  /** With one game and one tab, there is no index of saves to keep. */
  async update(): Promise<Result> {
    return done;
  }

  mergeWith(): void {}

  async keys(prefix: string): Promise<KeyList> {
    return { keys: Object.keys(this.state.kept).filter((key) => key.startsWith(prefix)), fault: null };
  }

  isOnlyInMemory(): boolean {
    return this.store.isOnlyInMemory(KEY);
  }

  track<T>(change: Promise<T>): Promise<T> {
    return this.store.track(change);
  }
}
