// Aim: one captain's cursor, zoom, salvo marks and what they have armed. They stay as they were left from turn to turn.
// Takes steps and squares; gives the square aimed at.
import { leaders, wrap } from '../../core/lists';
import { cellsMarked } from '../../core/rules/aiming';
import type { Coord, Size } from '../../core/rules/coordinates';
import type { WeaponAim } from '../../core/rules/moves';
import type { Mark } from '../../core/rules/view';
import { Zoom } from './zoom';

export type Armed = Omit<WeaponAim, 'cell'> | 'scan';

export class Aim {
  cursor: Coord;
  /** The squares chosen for a salvo. */
  marked: readonly Coord[] = [];
  /** The weapon that is one of that salvo's shots. */
  laid: WeaponAim | null = null;
  /** What the cursor aims in place of a shot. */
  armed: Armed | null = null;
  readonly zoom: Zoom;

  constructor(private readonly sea: Size) {
    this.zoom = new Zoom(sea);
    this.cursor = { x: Math.floor((sea.width - 1) / 2), y: Math.floor((sea.height - 1) / 2) };
  }

  /** Moves to the nearest square that can be fired on, which may be the one that it is on. */
  settleOnOpen(marks: readonly Mark[]): void {
    const open = cellsMarked('unknown', marks, this.sea);
    const [nearest = -1] = leaders(open, ({ x, y }) => [-Math.hypot(x - this.cursor.x, y - this.cursor.y)]);
    this.cursor = open[nearest] ?? this.cursor;
  }

  /** A salvo has a shot or a weapon chosen. */
  get isBegun(): boolean {
    return this.marked.length > 0 || this.laid !== null;
  }

  /** Drops an order that is begun. */
  clear(): void {
    this.marked = [];
    this.laid = this.armed = null;
  }

  /** Wraps at the edges. */
  moveBy(step: Coord): void {
    this.cursor = { x: wrap(this.cursor.x + step.x, this.sea.width), y: wrap(this.cursor.y + step.y, this.sea.height) };
  }
}
