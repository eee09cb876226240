// How often squares hold a ship, against the chance that the coach shows for them.
import { scanArea } from '../../src/core/rules/aiming';
import { shipChances } from '../../src/core/ai/chances';
import { OPPONENTS, deployFleet } from '../../src/core/ai/levels';
import { range, sum } from '../../src/core/lists';
import { Board } from '../../src/core/referee/board';
import { seaView } from '../../src/core/referee/views';
import { coordAt } from '../../src/core/rules/coordinates';

const BANDS = 10;

/** Per band of ten points: how many squares were shown in it, their mean chance, and the share that held a ship. */
export function reliability(rules, level, games, everyNth, random) {
  const bands = range(BANDS).map(() => ({ squares: 0, shown: 0, held: 0 }));
  const ms = [];
  for (const game of range(games)) {
    const board = new Board(rules, deployFleet('easy', rules, random));
    for (let turn = game; board.shipsAfloat > 0; turn++) {
      const sea = seaView(board, false);
      if (turn % everyNth === 0) {
        const start = performance.now();
        const chances = shipChances(sea, rules);
        ms.push(performance.now() - start);
        chances.forEach((chance, square) => {
          if (sea.marks[square] !== 'unknown') return;
          const band = bands[Math.min(BANDS - 1, Math.floor(chance * BANDS))];
          band.squares++;
          band.shown += chance;
          if (board.cell(coordAt(square, rules.sea)).ship) band.held++;
        });
      }
      const move = OPPONENTS[level].aim({ rules, sea, shots: 1 }, random);
      if (move.kind === 'scan') board.sense(move.cell, scanArea(move.cell, board.rules.sea));
      else board.fire(move.cells);
    }
  }
  return {
    bands: bands.map(({ squares, shown, held }) => ({ squares, shown: shown / squares, held: held / squares })),
    ms: sum(ms) / ms.length,
  };
}
