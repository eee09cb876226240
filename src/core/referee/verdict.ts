// Verdict: who leads a party round when its time is up.
// Takes the state; gives the seats that share the lead, and the figure that set them apart.

import { leaders, sum } from '../lists';
import type { Seat } from '../rules/commands';
import type { Decider } from '../rules/view';
import type { GameState, SeatState } from './state';

/** A captain who is owed a new fleet has all of it. */
function unhitSquares({ board }: SeatState): number {
  if (board.shipsAfloat === 0) return sum(board.rules.fleet.map((ship) => ship.length));
  return sum(board.ships.map((ship) => (ship.isSunk ? 0 : ship.cells.length - ship.hits.length)));
}

const FIGURES = {
  lives: (seat: SeatState) => seat.lives,
  kills: (seat: SeatState) => seat.kills,
  hits: (seat: SeatState) => seat.squaresHit,
  squares: unhitSquares,
};

export function verdictAtTheBell({ seats, party }: GameState): { winners: Seat[]; decider: Decider } {
  const deciders =
    party?.mode === 'most-kills' ? (['kills', 'hits'] as const) : (['lives', 'squares', 'hits'] as const);
  const leadersBy = (count: number) =>
    leaders(seats, (seat) => deciders.slice(0, count).map((by) => FIGURES[by](seat)));
  return {
    winners: leadersBy(deciders.length),
    decider: deciders.find((_, rank) => leadersBy(rank + 1).length === 1) ?? 'tie',
  };
}
