// A referee's table for tests: fleets and shots are written as text, and boards are read as text.
import { applyCommand } from '../../src/core/referee/referee';
import { createState } from '../../src/core/referee/state';
import { eventFor, viewFor } from '../../src/core/referee/views';
import { unwrap } from '../../src/core/result';
import { parseCoords } from '../../src/core/rules/coordinates';
import { mooredShips } from '../../src/core/rules/layout';
import { parseLayout } from '../../src/core/rules/layout-text';
import { PRESETS } from '../../src/core/rules/presets';
import { shipClass } from '../../src/core/rules/naming';
import { makeTextBoard } from '../../src/core/rules/text-board';

export const cells = (typed) => unwrap(parseCoords(typed, { width: 100, height: 100 }));
export const cell = (typed) => cells(typed)[0];

/** Classic rules on a sea of this size, with ships of these lengths (or classes), and any other changes. */
export function rulesFor(width, height, ships, { islands, ...changes } = {}) {
  const fleet = ships.map((ship, number) => (typeof ship === 'number' ? shipClass(`Ship${number + 1}`, ship) : ship));
  return {
    ...PRESETS.classic,
    name: 'Test',
    sea: { width, height, islands: islands ? cells(islands) : [] },
    fleet,
    ...changes,
  };
}

export function headerFor(rules, seats = 2, changes = {}) {
  const captains = Array.from({ length: seats }, (_, seat) => ({ name: `Captain ${seat}`, level: null }));
  return { id: 'test', version: 2, rules, seats: captains, starter: 0, lives: 1, seeded: false, ...changes };
}

/** A text board without its indentation, to compare with one written in a test. */
export const drawn = (board) =>
  board
    .trim()
    .split('\n')
    .map((line) => line.trim())
    .join('\n');

export class Table {
  constructor(rules, fleets, changes) {
    this.rules = rules;
    this.state = createState(headerFor(rules, fleets.length, changes));
    fleets.forEach((fleet, seat) => fleet && unwrap(this.apply({ kind: 'place', seat, layout: this.layout(fleet) })));
  }

  layout = (fleet) => unwrap(parseLayout(fleet, this.rules));
  apply = (command) => applyCommand(this.state, command);
  view = (viewer = 'public') => viewFor(this.state, viewer);
  heardBy = (viewer, result) => unwrap(result).map((event) => eventFor(this.state, viewer, event));
  fire = (squares, seat = 0, target = seat ? 0 : 1) =>
    this.apply({ kind: 'fire', seat, target, cells: cells(squares) });
  scan = (square, seat = 0) => this.apply({ kind: 'scan', seat, target: 1 - seat, cell: cell(square) });

  /** Seat 0 fires a ship's weapon, as in `A3 down`, with any other shots of a salvo. It is given the charges. */
  launch(from, aim, others = '', charges = 6) {
    const [square, heading = 'right'] = aim.split(' ');
    Object.assign(this.state.seats[0], { charges });
    return this.apply({
      kind: 'weapon',
      seat: 0,
      target: 1,
      from,
      cell: cell(square),
      heading,
      cells: others ? cells(others) : [],
    });
  }

  /** Seat 0 fires turn after turn, as if the rival passed. */
  barrage(...turns) {
    for (const squares of turns) {
      unwrap(this.fire(squares));
      this.state.turn = 0;
    }
    return this;
  }

  board(seat = 1, viewer = 'revealed') {
    const { marks, ships } = this.view(viewer).captains[seat].sea;
    const { sea, fleet } = this.rules;
    return drawn(
      makeTextBoard(
        {
          sea,
          marks,
          ships: mooredShips(
            fleet,
            ships.map((ship) => ship.berth),
          ),
        },
        { reveal: true },
      ),
    );
  }
}
