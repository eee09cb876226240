// Arena: one computer level sinks a fleet that does not fire back, with the game's own board and strategies.
// Takes a level, rules, a layout and randomness; gives every missile in order, and the number of turns.
import { FLEETS_REMEMBERED, learnHabits, type Habits } from '../ai/habits';
import { OPPONENTS } from '../ai/levels';
import type { Random } from '../random';
import { Board } from '../referee/board';
import { applyEffect } from '../referee/effects';
import { seaView } from '../referee/views';
import { unwrap } from '../result';
import { checkAim, shotsPerTurn } from '../rules/aiming';
import type { Level } from '../rules/commands';
import type { Coord } from '../rules/coordinates';
import type { Layout } from '../rules/layout';
import { aimsOf, MOVES, type Move } from '../rules/moves';
import type { RuleSet } from '../rules/rule-set';

export interface Hunt {
  readonly missiles: readonly { readonly cell: Coord; readonly isScan: boolean }[];
  readonly turns: number;
}

/** Wraps each decision, for a caller that wants to time it. */
export type Observer = (decide: () => Move) => Move;

/** A salvo always has a full fleet's size. An illegal move is a bug in the strategy, and throws. */
export function sinkFleet(
  level: Level,
  rules: RuleSet,
  layout: Layout,
  random: Random,
  observe: Observer = (decide) => decide(),
  habits?: Habits,
): Hunt {
  const board = new Board(rules, layout);
  const missiles: { cell: Coord; isScan: boolean }[] = [];
  let [turns, firesAgain] = [0, false];

  while (board.shipsAfloat > 0) {
    const situation = {
      rules,
      sea: seaView(board, false),
      shots: shotsPerTurn(rules, rules.fleet.length, board.openCells),
      habits,
    };
    const move = observe(() => OPPONENTS[level].aim(situation, random));
    if (!firesAgain) turns++;
    const row = MOVES[move.kind];
    const aims = aimsOf(move);
    for (const aim of aims) unwrap(checkAim(row, aim, board, rules.sea));
    const reports = aims.flatMap((cell) => applyEffect(row, board, { seat: 0, target: 1, cell }));
    missiles.push(...reports.map(({ cell, kind }) => ({ cell, isScan: kind === 'scan' })));
    const hasHit = reports.some((report) => report.kind === 'shot' && report.outcome !== 'miss');
    firesAgain = row.followsShotRule && rules.shots === 'again-on-hit' && hasHit;
  }
  return { missiles, turns };
}

/** What a level that learns knows before a game, if the layouts are one player's games in order. */
export function habitsBefore(game: number, layouts: readonly Layout[], rules: RuleSet): Habits {
  const earlier = layouts.slice(Math.max(0, game - FLEETS_REMEMBERED), game);
  return learnHabits(
    earlier.map((layout) => ({ rules, layout })),
    rules,
  );
}
