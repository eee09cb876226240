// Fleet editor: a layout while it is being worked on. Ships may overlap and overhang, but never leave the sea.
// Takes a starting layout, then moves and turns; gives the berths and the selected ship.
import { at, clamp, wrap } from '../../../core/lists';
import { isOnSea, shifted, type Coord } from '../../../core/rules/coordinates';
import { cellsOf, covers, type Berth, type Layout } from '../../../core/rules/layout';
import type { RuleSet, ShipClass } from '../../../core/rules/rule-set';

export class FleetEditor {
  selected = 0;
  berths: readonly Berth[];

  constructor(
    private readonly rules: RuleSet,
    layout: Layout,
  ) {
    this.berths = layout;
  }

  get type(): ShipClass {
    return at(this.rules.fleet, this.selected);
  }

  get berth(): Berth {
    return at(this.berths, this.selected);
  }

  /** The selected ship's first square on the sea. */
  get anchor(): Coord {
    return cellsOf(this.berth, this.type.length).find((cell) => isOnSea(cell, this.rules.sea)) ?? this.berth;
  }

  selectNext(): void {
    this.selected = wrap(this.selected + 1, this.berths.length);
  }

  /** The ship on top at this square: the selected one if it is there. -1 for water. */
  shipAt(cell: Coord): number {
    const liesThere = (berth: Berth, ship: number) => covers(berth, at(this.rules.fleet, ship).length, cell);
    return liesThere(this.berth, this.selected) ? this.selected : this.berths.findLastIndex(liesThere);
  }

  /** Returns whether the ship moved at all. */
  moveBy(step: Coord): boolean {
    return this.moveTo(shifted(this.berth, step));
  }

  /** Puts the ship's first square here, or as near as keeps one of its squares on the sea. */
  moveTo(start: Coord, vertical = this.berth.vertical): boolean {
    const { width, height } = this.rules.sea;
    const overhang = this.type.length - 1;
    const before = this.berth;
    const berth = {
      x: clamp(start.x, vertical ? 0 : -overhang, width - 1),
      y: clamp(start.y, vertical ? -overhang : 0, height - 1),
      vertical,
    };
    this.berths = this.berths.with(this.selected, berth);
    return berth.x !== before.x || berth.y !== before.y;
  }

  /** Lays the ship's middle on this square, as far as it then stays wholly on the sea. */
  centreOn(cell: Coord): void {
    const { width, height } = this.rules.sea;
    const start = (middle: number, room: number) => clamp(middle - this.pivot, 0, room - this.type.length);
    this.moveTo(this.berth.vertical ? { x: cell.x, y: start(cell.y, height) } : { x: start(cell.x, width), y: cell.y });
  }

  /** Turns the ship about its middle, so that turning twice puts it back. */
  rotate(): void {
    const { x, y, vertical } = this.berth;
    const shift = vertical ? -this.pivot : this.pivot;
    this.moveTo({ x: x + shift, y: y - shift }, !vertical);
  }

  private get pivot(): number {
    return Math.floor((this.type.length - 1) / 2);
  }
}
