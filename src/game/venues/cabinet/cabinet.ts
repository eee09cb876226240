// A cabinet's state: the operator's settings, the credits, and the watch for idle players.
// Says whether a game can start, and signals coins, the service key and the end of a visit.

import { done, refuse, type Result } from '../../../core/result';
import { Signal } from '../../../core/signal';
import type { Keyswitch } from '../../input/actions';
import { isStorageFault } from '../../storage/backend';
import { Preference } from '../../storage/preference';
import type { Store } from '../../storage/store';
import { OPERATOR_FORMAT, type OperatorSettings } from './operator-settings';
import { Till } from './till';

export class Cabinet {
  readonly operator: Preference<OperatorSettings>;
  readonly till: Till;
  /** A coin has dropped, or the service key was pressed. */
  readonly switched = new Signal<Keyswitch>();
  /** Somebody has touched the controls. */
  readonly touched = new Signal();
  /** The players have gone: whatever game runs is to be given up. */
  readonly deserted = new Signal();

  /** Coins that dropped while the game was loading. `null` once they have been taken. */
  private earlyCoins: number | null = 0;

  constructor(private readonly store: Store) {
    this.operator = new Preference(store, OPERATOR_FORMAT);
    this.till = new Till(store);
    this.switched.listen((keyswitch) => keyswitch === 'coin' && this.earlyCoins !== null && this.earlyCoins++);
  }

  /** To be called once somebody listens for coins. */
  open(): void {
    const coins = this.earlyCoins ?? 0;
    this.earlyCoins = null;
    for (let coin = 0; coin < coins; coin++) this.switched.emit('coin');
  }

  /** Waits for as long as storage takes: without it the cabinet would stand on free play, with no PIN. */
  async load(): Promise<Result> {
    const { store } = this;
    if (!store.isSettled) await store.settled.next();
    const results = await Promise.all([this.operator.load(), this.till.load()]);
    if (!results.some(isStorageFault)) return results.find((result) => !result.ok) ?? done;
    while (store.isUnreadable) await store.faultChanged.next();
    return this.load();
  }

  offers(id: string): boolean {
    return !this.operator.current.withheld.includes(id);
  }

  priceFor(people: number): number {
    return this.operator.current.price * people;
  }

  /** Whether there are credits for a game with this many people. */
  affords(people: number): Result {
    const lacking = this.priceFor(people) - this.till.state.credits;
    return lacking > 0 ? refuse('too-few-credits', lacking) : done;
  }

  /** The game must then be saved at once, which is what takes the credits. */
  charge(people: number): Result {
    const affordable = this.affords(people);
    if (affordable.ok) this.till.charge(this.priceFor(people));
    return affordable;
  }
}
