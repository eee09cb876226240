// The type of a computer level: a function of what can be seen and a source of randomness.
// Also the loop that turns "pick one square" into a salvo.
import type { Random } from '../random';
import { indexOf, type Coord } from '../rules/coordinates';
import type { Move } from '../rules/moves';
import type { RuleSet } from '../rules/rule-set';
import type { SeaView } from '../rules/view';
import type { Habits } from './habits';

/** One rival's sea as the public sees it, and how many shots the turn takes. */
export interface Situation {
  readonly rules: RuleSet;
  readonly sea: SeaView;
  readonly shots: number;
  /** What has been learnt of the sea's captain, for a level that learns. */
  readonly habits?: Habits | undefined;
}

export type Strategy = (situation: Situation, random: Random) => Move;

/** Picks a turn's squares one by one, each as if those before it had missed. */
export function salvoOf({ rules, sea, shots }: Situation, pickCell: (supposed: SeaView) => Coord): Move {
  const marks = sea.marks.slice();
  const cells: Coord[] = [];
  while (cells.length < shots) {
    const cell = pickCell({ ...sea, marks });
    marks[indexOf(cell, rules.sea)] = 'miss';
    cells.push(cell);
  }
  return { kind: 'fire', cells };
}
