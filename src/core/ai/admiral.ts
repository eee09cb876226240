// Admiral: fires where a ship is likeliest, given whole fleets and the player's habits, and hunts the small ships first.
// Takes a situation; gives a shot or a scan.
import type { Random } from '../random';
import { coordAt, type Coord } from '../rules/coordinates';
import type { RuleSet } from '../rules/rule-set';
import type { SeaView } from '../rules/view';
import { believe } from './beliefs';
import { spread } from './berths';
import type { Habits } from './habits';
import { best, densestCell, worthwhileScan } from './hard';
import { salvoOf, type Strategy } from './strategy';

function bestCell(sea: SeaView, rules: RuleSet, habits: Habits | undefined, random: Random): Coord {
  const beliefs = believe(sea, rules, habits);
  if (!beliefs) return densestCell(sea, rules, random);
  const scores = beliefs.remembered ?? new Float64Array(sea.marks.length);
  const shortest = Math.min(...beliefs.kinds.map((kind) => kind.length));
  for (const { length, found, unfound } of beliefs.kinds) {
    if (found) spread(found, length, 1, rules.sea, scores);
    spread(unfound, length, (shortest / length) ** 2, rules.sea, scores);
  }
  return coordAt(best(scores, sea.marks, random), rules.sea);
}

export const admiral: Strategy = (situation, random) =>
  (situation.rules.scan ? worthwhileScan(situation, random) : null) ??
  salvoOf(situation, (sea) => bestCell(sea, situation.rules, situation.habits, random));
