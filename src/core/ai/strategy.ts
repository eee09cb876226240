// The type of a computer level: a function of what can be seen and a source of randomness.
// Also the loop that turns "pick one square" into a salvo.
import { sum } from '../lists';
import type { Random } from '../random';
import { indexOf, type Coord } from '../rules/coordinates';
import type { Move } from '../rules/moves';
import type { RuleSet } from '../rules/rule-set';
import { shipsAfloat, type SeaView } from '../rules/view';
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

/** By square, the chance of a ship as a level sees it. It lays its weapons by these. */
export type Chances = (situation: Situation) => Float64Array;

/** The ship squares that are left, spread evenly over the open ones. */
export function evenChances(sea: SeaView, rules: RuleSet): Float64Array {
  const count = (wanted: string) => sea.marks.filter((mark) => mark === wanted).length;
  const chance = (sum(shipsAfloat(rules, sea).map(({ length }) => length)) - count('hit')) / count('unknown');
  return Float64Array.from(sea.marks, (mark) => (mark === 'unknown' ? chance : 0));
}

/** Picks a turn's squares one by one, each as if those before it had missed. A hull that a flare has lit comes first. */
export function salvoOf({ rules, sea, shots }: Situation, pickCell: (supposed: SeaView) => Coord): Move {
  const marks = sea.marks.slice();
  const cells: Coord[] = [];
  while (cells.length < shots) {
    const hull = sea.lights.find((light) => light.found && marks[indexOf(light.cell, rules.sea)] === 'unknown');
    const cell = hull?.cell ?? pickCell({ ...sea, marks });
    marks[indexOf(cell, rules.sea)] = 'miss';
    cells.push(cell);
  }
  return { kind: 'fire', cells };
}
