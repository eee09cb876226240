// Party maps: the built-in maps and the player's own, each with how long a round on it takes.
// Takes the files in assets/maps and the stored rule sets; gives those that can be played.

import measuredTurns from '../../../../assets/map-turns.json';
import { readJsonFile } from '../../../core/files/json-file';
import { unwrap } from '../../../core/result';
import { readMap } from '../../../core/rules/map-file';
import { MAP_IDS, withMapId } from '../../../core/rules/naming';
import type { RuleSet } from '../../../core/rules/rule-set';
import type { NamedRules } from '../../career/maps';

/** A map on which a round takes more turns than this is marked as long. */
export const SHORT_TURNS = 85;

export interface PartyMap extends NamedRules {
  /** In an untimed round of four captains with one life. */
  readonly turns: number;
  readonly isOwn: boolean;
}

const FILES = import.meta.glob<string>('../../../../assets/maps/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const MEASURED: Readonly<Record<string, number>> = measuredTurns;

/** For a map that the benchmark has not measured: four captains fire at a little over half of each sea. */
function guessTurns({ sea, fleet, shots }: RuleSet): number {
  const perTurn = { one: 1, salvo: (fleet.length + 1) / 2, 'again-on-hit': 1.4 }[shots];
  return (2.2 * (sea.width * sea.height - sea.islands.length)) / perTurn;
}

/** The quickest first. */
export const BUILT_IN_MAPS: readonly PartyMap[] = Object.entries(FILES)
  .map(([path, json]) => {
    const id = path.replace(/^.*\/|\.json$/g, '');
    const file = unwrap(readJsonFile(new TextEncoder().encode(json), readMap));
    const worded = MAP_IDS.find((known) => known === id);
    const rules = worded ? withMapId(file, worded) : file;
    return { id, rules, turns: MEASURED[id] ?? guessTurns(rules), isOwn: false };
  })
  .sort((a, b) => a.turns - b.turns);

export function partyMaps(own: readonly NamedRules[]): PartyMap[] {
  return [...BUILT_IN_MAPS, ...own.map((map) => ({ ...map, turns: guessTurns(map.rules), isOwn: true }))];
}
