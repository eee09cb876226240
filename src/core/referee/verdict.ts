// Verdict: who leads a party round when its time is up.
// Takes the state; gives the seats that share the lead.

import { leaders, sum } from '../lists';
import type { Seat } from '../rules/commands';
import type { GameState, SeatState } from './state';

/** A captain who is owed a new fleet has all of it. */
function unhitSquares({ board }: SeatState): number {
  if (board.shipsAfloat === 0) return sum(board.rules.fleet.map((ship) => ship.length));
  return sum(board.ships.map((ship) => (ship.isSunk ? 0 : ship.cells.length - ship.hits.length)));
}

export function leadersAtTheBell({ seats, party }: GameState): Seat[] {
  return leaders(seats, (seat) =>
    party?.mode === 'most-kills' ? [seat.kills, seat.hits] : [seat.lives, unhitSquares(seat), seat.hits],
  );
}
