// Medium: fires at random, then round a hit, then along the line once it has two.
// Takes a situation; gives a shot. It remembers nothing: hits not yet sunk are there on the board.
import { pick } from '../random';
import { cellsMarked } from '../rules/aiming';
import { indexOf, isOnSea, sameCoord, shifted, SIDES, type Coord } from '../rules/coordinates';
import type { RuleSet } from '../rules/rule-set';
import type { SeaView } from '../rules/view';
import { evenChances, salvoOf, type Chances, type Strategy } from './strategy';

/** The open squares that follow a hit up, the most promising kind only. */
function followUps({ marks, ships }: SeaView, rules: RuleSet): Coord[] {
  const markAt = (cell: Coord) => (isOnSea(cell, rules.sea) ? marks[indexOf(cell, rules.sea)] : undefined);
  // Where hits do not name the ship this is always -1, so any two hits may be one ship's.
  const shipAt = (cell: Coord) => ships.findIndex((ship) => ship.hits.some((hit) => sameCoord(hit, cell)));
  const inLine: Coord[] = [];
  const beside: Coord[] = [];

  for (const hit of cellsMarked('hit', marks, rules.sea)) {
    for (const side of SIDES) {
      const [ahead, behind] = [shifted(hit, side), shifted(hit, { x: -side.x, y: -side.y })];
      if (markAt(ahead) !== 'unknown') continue;
      const continuesLine = markAt(behind) === 'hit' && shipAt(behind) === shipAt(hit);
      (continuesLine ? inLine : beside).push(ahead);
    }
  }
  return inLine.length ? inLine : beside;
}

export const medium: Strategy = (situation, random) =>
  salvoOf(situation, (sea) => {
    const trail = followUps(sea, situation.rules);
    return pick(trail.length ? trail : cellsMarked('unknown', sea.marks, situation.rules.sea), random);
  });

/** What Medium takes a square beside a hit to be worth. */
const ON_THE_TRAIL = 0.6;

export const mediumChances: Chances = ({ sea, rules }) => {
  const chances = evenChances(sea, rules);
  for (const cell of followUps(sea, rules)) chances[indexOf(cell, rules.sea)] = ON_THE_TRAIL;
  return chances;
};
