// Board: one captain's sea with the secret fleet on it.
// Takes a legal layout, then legal shots, scans and flares; gives their answers and keeps the public marks.
import { at } from '../lists';
import type { Finding, Outcome, Shot } from '../rules/commands';
import { indexOf, isInBox, sameCoord, surroundings, type Coord } from '../rules/coordinates';
import type { Fittings } from '../rules/fittings';
import type { Layout } from '../rules/layout';
import type { RuleSet } from '../rules/rule-set';
import { countsOf } from '../rules/sonar';
import type { Counts, Mark, ShipView } from '../rules/view';
import { flashArea, MOST_FLASHES, type Flash } from '../rules/weapons';
import { Ship } from './ship';

/** A square holds at most one ship, and can be fired on only while its mark is `unknown`. */
export interface Cell {
  readonly mark: Mark;
  readonly ship: Ship | undefined;
}

interface Shown {
  marks: readonly Mark[] | null;
  scans: readonly Finding[] | null;
  /** The ships as their owner sees them, and as the others do. */
  open: readonly ShipView[] | null;
  closed: readonly ShipView[] | null;
}

export class Board {
  readonly ships: readonly Ship[];
  readonly marks: Mark[];
  readonly counts: Counts | null;
  readonly scans: Finding[] = [];
  /** These two are replaced and never changed, so a view can hold them. */
  lights: readonly Finding[] = [];
  flashes: readonly Flash[] = [];
  readonly scanned = new Set<number>();
  openCells: number;
  shipsAfloat: number;
  /** The parts of its views that still hold. Handing out the same ones lets a diff pass over what has not changed. */
  readonly shown: Shown = { marks: null, scans: null, open: null, closed: null };
  private readonly occupants = new Map<number, Ship>();

  /** With no layout, the sea is empty: its captain has yet to place. */
  constructor(
    readonly rules: RuleSet,
    layout: Layout = [],
    lanes: Fittings['lanes'] = [],
  ) {
    const { sea, fleet } = rules;
    this.openCells = sea.width * sea.height;
    this.marks = new Array<Mark>(this.openCells).fill('unknown');
    for (const island of sea.islands) this.mark(island, 'island');
    this.ships = layout.map((berth, number) => new Ship(number, at(fleet, number), berth));
    this.shipsAfloat = layout.length;
    this.counts =
      rules.sonar && layout.length
        ? countsOf(
            this.ships.flatMap(({ cells }) => cells),
            sea,
          )
        : null;
    // A file may claim a lane that its ship is not in.
    const holds = ({ ship, area }: Omit<Flash, 'count'>) => this.ships[ship] && isInBox(this.ships[ship].middle, area);
    this.flashes = lanes.filter(holds).map((lane) => ({ ...lane, count: 0 }));
    for (const ship of this.ships) for (const cell of ship.cells) this.occupants.set(indexOf(cell, sea), ship);
  }

  cell(coord: Coord): Cell {
    const index = indexOf(coord, this.rules.sea);
    return { mark: at(this.marks, index), ship: this.occupants.get(index) };
  }

  /** Fires on squares in order. Those that are not open, also through an earlier shot or the last sinking, are passed over. */
  fire(cells: readonly Coord[]): Shot[] {
    return cells.flatMap((cell) => {
      const { mark, ship } = this.cell(cell);
      if (mark !== 'unknown' || this.shipsAfloat === 0) return [];
      return [{ cell, outcome: this.strike(cell, ship), ship: ship?.number ?? null }];
    });
  }

  /** Whether any ship without stealth, afloat or sunk, lies on the squares. The answer is kept under `aim`. */
  sense(aim: Coord, squares: readonly Coord[]): boolean {
    const found = squares.some((square) => this.cell(square).ship?.type.stealth === false);
    this.shown.scans = null;
    this.scans.push({ cell: aim, found });
    for (const square of squares) this.scanned.add(indexOf(square, this.rules.sea));
    return found;
  }

  /** Fires on open squares in order, and stops at the first hit. */
  run(cells: readonly Coord[]): Shot[] {
    const end = cells.findIndex((cell) => this.cell(cell).ship);
    return this.fire(end < 0 ? cells : cells.slice(0, end + 1));
  }

  /** For each square, whether a ship without stealth lies on it. */
  light(cells: readonly Coord[]): Finding[] {
    const lights = cells.map((cell) => ({ cell, found: this.cell(cell).ship?.type.stealth === false }));
    const isNew = ({ cell }: Finding) => !this.lights.some((known) => sameCoord(known.cell, cell));
    this.lights = [...this.lights, ...lights.filter(isNew)];
    return lights;
  }

  /** One of this sea's ships fires its weapon, or is spied on. Gives all that is known of it from then on. */
  flash(number: number): Flash {
    const { middle } = at(this.ships, number);
    const count = Math.min(MOST_FLASHES, (this.flashes.find(({ ship }) => ship === number)?.count ?? 0) + 1);
    const flash = { ship: number, count, area: flashArea(middle, count, this.rules.sea) };
    this.flashes = [...this.flashes.filter(({ ship }) => ship !== number), flash].sort((a, b) => a.ship - b.ship);
    return flash;
  }

  private strike(cell: Coord, ship: Ship | undefined): Outcome {
    ship?.hit(cell);
    if (ship) this.shown.open = this.shown.closed = null;
    const outcome = !ship ? 'miss' : ship.isSunk ? 'sunk' : 'hit';
    this.mark(cell, outcome);
    if (ship?.isSunk) this.sink(ship);
    return outcome;
  }

  private sink(ship: Ship): void {
    this.shipsAfloat--;
    for (const cell of ship.cells) this.mark(cell, 'sunk');
    if (this.rules.shipsMayTouch) return;
    for (const cell of ship.cells.flatMap((part) => surroundings(part, this.rules.sea))) {
      if (this.cell(cell).mark === 'unknown') this.mark(cell, 'clear');
    }
  }

  private mark(cell: Coord, mark: Mark): void {
    const index = indexOf(cell, this.rules.sea);
    if (this.marks[index] === 'unknown') this.openCells--;
    this.marks[index] = mark;
    this.shown.marks = null;
  }
}
