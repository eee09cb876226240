// What one aim of a move does to a board, by the effect in the move's row.
import type { Report } from '../rules/commands';
import type { Coord } from '../rules/coordinates';
import { covered, type Effect, type MoveRow } from '../rules/moves';
import type { Board } from './board';

type Aimed = Pick<Report, 'seat' | 'target' | 'cell'>;

const EFFECTS: Record<Effect, (board: Board, aimed: Aimed, squares: readonly Coord[]) => Report[]> = {
  strike: (board, { seat, target }, squares) =>
    board.fire(squares).map((shot) => ({ kind: 'shot', seat, target, ...shot })),
  sense: (board, aimed, squares) => [{ kind: 'scan', ...aimed, found: board.sense(aimed.cell, squares) }],
};

export const applyEffect = (row: MoveRow, board: Board, aimed: Aimed): Report[] =>
  EFFECTS[row.effect](board, aimed, covered(row, aimed.cell, board.rules.sea));
