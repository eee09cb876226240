// Fleet editor: a layout while it is being worked on. Ships may overlap and overhang, but never leave the sea.
// Takes a starting layout, then moves, turns and typed berths; gives the berths and the selected ship.
import { at, clamp, wrap } from '../../../core/lists';
import { done, refuse, type Result } from '../../../core/result';
import { isOnSea, shifted, type Coord } from '../../../core/rules/coordinates';
import { cellsOf, covers, findFaults, type Berth, type Layout } from '../../../core/rules/layout';
import { makeBerth, parseBerth } from '../../../core/rules/layout-text';
import type { RuleSet, ShipClass } from '../../../core/rules/rule-set';
import type { FleetDraft } from '../../career/drafts';

export class FleetEditor {
  selected = 0;
  /** `null` for a ship that is ashore, waiting to be placed. */
  berths: readonly (Berth | null)[];

  constructor(
    private readonly rules: RuleSet,
    layout: Layout,
  ) {
    this.berths = layout;
  }

  get type(): ShipClass {
    return at(this.rules.fleet, this.selected);
  }

  get isAshore(): boolean {
    return !this.berths[this.selected];
  }

  /** For a ship ashore, where it would be launched: the middle of the sea. */
  get berth(): Berth {
    const { width, height } = this.rules.sea;
    const middle = { x: Math.floor((width - 1) / 2), y: Math.floor((height - 1) / 2) };
    return this.berths[this.selected] ?? this.centredOn(middle, this.type.length > width);
  }

  /** The selected ship's first square on the sea. */
  get anchor(): Coord {
    return cellsOf(this.berth, this.type.length).find((cell) => isOnSea(cell, this.rules.sea)) ?? this.berth;
  }

  restore({ berths, selected }: FleetDraft): void {
    this.clear();
    for (const [ship, berth] of berths.slice(0, this.berths.length).entries()) {
      this.selected = ship;
      if (berth) this.moveTo(berth, berth.vertical);
    }
    this.selected = wrap(selected, this.berths.length);
  }

  selectNext(): void {
    this.selected = wrap(this.selected + 1, this.berths.length);
  }

  /** Returns whether any ship is still ashore. */
  selectAshore(): boolean {
    const ashore = this.berths.indexOf(null);
    if (ashore >= 0) this.selected = ashore;
    return ashore >= 0;
  }

  clear(): void {
    this.berths = this.berths.map(() => null);
    this.selected = 0;
  }

  /** The ship on top at this square: the selected one if it is there. -1 for water. */
  shipAt(cell: Coord): number {
    const liesThere = (berth: Berth | null, ship: number) =>
      berth !== null && covers(berth, at(this.rules.fleet, ship).length, cell);
    return liesThere(this.berths[this.selected] ?? null, this.selected)
      ? this.selected
      : this.berths.findLastIndex(liesThere);
  }

  /** Returns whether the ship moved at all. The first step of a ship ashore launches it. */
  moveBy(step: Coord): boolean {
    return this.moveTo(this.isAshore ? this.berth : shifted(this.berth, step));
  }

  /** Puts the ship's first square here, or as near as keeps one of its squares on the sea. */
  moveTo(start: Coord, vertical = this.berth.vertical): boolean {
    const { width, height } = this.rules.sea;
    const overhang = this.type.length - 1;
    const before = this.berths[this.selected];
    const berth = {
      x: clamp(start.x, vertical ? 0 : -overhang, width - 1),
      y: clamp(start.y, vertical ? -overhang : 0, height - 1),
      vertical,
    };
    this.berths = this.berths.with(this.selected, berth);
    return berth.x !== before?.x || berth.y !== before.y;
  }

  /** Lays the ship's middle on this square, as far as it then stays wholly on the sea. */
  centreOn(cell: Coord): void {
    this.moveTo(this.centredOn(cell, this.berth.vertical));
  }

  /** Turns the ship about its middle, so that turning twice puts it back. */
  rotate(): void {
    const { x, y, vertical } = this.berth;
    const shift = vertical ? -this.pivot : this.pivot;
    this.moveTo({ x: x + shift, y: y - shift }, !vertical);
  }

  /** Unlike a ship that is moved, one that is typed is checked at once. */
  placeTyped(typed: string): Result {
    const berth = parseBerth(typed, this.type, this.rules.sea);
    const { length } = this.type;
    if (!berth.ok && berth.code === 'not-a-square' && length > 1)
      return refuse('not-a-berth', typed, makeBerth({ x: 0, y: 0, vertical: length > this.rules.sea.width }, length));
    if (!berth.ok) return berth;
    const berths = this.berths.with(this.selected, berth.value);
    const fault = findFaults(this.rules, berths).find(({ ships }) => ships.includes(this.selected));
    if (!fault) this.berths = berths;
    return fault?.refusal ?? done;
  }

  private centredOn(cell: Coord, vertical: boolean): Berth {
    const { width, height } = this.rules.sea;
    const start = (middle: number, room: number) => clamp(middle - this.pivot, 0, room - this.type.length);
    return vertical
      ? { x: cell.x, y: start(cell.y, height), vertical }
      : { x: start(cell.x, width), y: cell.y, vertical };
  }

  private get pivot(): number {
    return Math.floor((this.type.length - 1) / 2);
  }
}
