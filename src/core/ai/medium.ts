// Medium: fires at random, then round a hit, then along the line once it has two.
// Takes a situation; gives a shot. It remembers nothing: hits not yet sunk are there on the board.
import { pick } from '../random';
import { cellsMarked } from '../rules/aiming';
import { indexOf, isOnSea, sameCoord, shifted, SIDES, type Coord } from '../rules/coordinates';
import type { RuleSet } from '../rules/rule-set';
import type { SeaView } from '../rules/view';
import { salvoOf, type Strategy } from './strategy';

/** The open squares worth a shot, the most promising kind only. */
function candidates({ marks, ships }: SeaView, rules: RuleSet): Coord[] {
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
  return inLine.length ? inLine : beside.length ? beside : cellsMarked('unknown', marks, rules.sea);
}

export const medium: Strategy = (situation, random) =>
  salvoOf(situation, (sea) => pick(candidates(sea, situation.rules), random));
