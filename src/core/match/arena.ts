// Arena: one computer level sinks a fleet that does not fire back, with the game's own board and strategies.
// Takes a level, rules, a layout and randomness; gives every missile in order, and the number of turns.
import { FLEETS_REMEMBERED, learnHabits, type Habits } from '../ai/habits';
import { decide } from '../ai/levels';
import type { Random } from '../random';
import { Board } from '../referee/board';
import { applyMove } from '../referee/effects';
import { seaView } from '../referee/views';
import { unwrap } from '../result';
import { checkAim, shotsPerTurn } from '../rules/aiming';
import { hasHit, type Level } from '../rules/commands';
import type { Coord } from '../rules/coordinates';
import { forcesOf } from '../rules/forces';
import type { Layout } from '../rules/layout';
import { kindOf, MOVES, plainAimsOf, type Move } from '../rules/moves';
import type { RuleSet } from '../rules/rule-set';

export interface Hunt {
  readonly missiles: readonly { readonly cell: Coord; readonly isScan: boolean }[];
  readonly turns: number;
}

/** Wraps each decision, for a caller that wants to time it. */
export type Observer = (decide: () => Move) => Move;

/** A salvo always has a full fleet's size, and every weapon stays afloat. An illegal move is a bug in the strategy, and throws. */
export function sinkFleet(
  level: Level,
  rules: RuleSet,
  layout: Layout,
  random: Random,
  observe: Observer = (decide) => decide(),
  habits?: Habits,
): Hunt {
  const board = new Board(rules, layout);
  const own = { board: new Board(rules, layout), forces: forcesOf(rules), charges: 0, hasCharged: false };
  const missiles: { cell: Coord; isScan: boolean }[] = [];
  let [turns, firesAgain] = [0, false];

  while (board.shipsAfloat > 0) {
    const situation = {
      rules,
      sea: seaView(board, false),
      shots: shotsPerTurn(rules, rules.fleet.length, board.openCells),
      habits,
    };
    const gunner = { forces: own.forces, charges: own.charges, lives: 1, sea: seaView(own.board, true) };
    const move = observe(() => decide(level, situation, gunner, random));
    if (!firesAgain) turns++;
    for (const aim of plainAimsOf(move)) unwrap(checkAim(MOVES[kindOf(move)], aim, board, rules.sea));
    own.hasCharged = false;
    const reports = applyMove(move, own, board, { seat: 0, target: 1 });
    missiles.push(...reports.map(({ cell, kind }) => ({ cell, isScan: kind === 'scan' })));
    firesAgain = rules.shots === 'again-on-hit' && move.kind === 'fire' && reports.some(hasHit);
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
