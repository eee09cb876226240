// Ship: one ship on the water, with its health.
// Takes a class and a berth; gives its squares, its hits and whether it has sunk.
import type { Seat } from '../rules/commands';
import type { Coord } from '../rules/coordinates';
import { along, cellsOf, type Berth } from '../rules/layout';
import { fullHealth, type ShipClass } from '../rules/rule-set';
import { toMiddle } from '../rules/weapons';

export class Ship {
  readonly cells: readonly Coord[];
  readonly hits: Coord[] = [];
  /** Whose kill it is when it sinks. */
  firstHitBy: Seat | null = null;

  constructor(
    /** Its place in the fleet. */
    readonly number: number,
    readonly type: ShipClass,
    readonly berth: Berth,
  ) {
    this.cells = cellsOf(berth, type.length);
  }

  get middle(): Coord {
    return along(this.berth, toMiddle(this.type.length));
  }

  get health(): number {
    return fullHealth(this.type) - this.hits.length;
  }

  get isSunk(): boolean {
    return this.health === 0;
  }

  hit(cell: Coord): void {
    this.hits.push(cell);
  }
}
