// New game: the empty record that a game starts from.
// Takes the rules, who sits where, and a seed; gives a header with names and a random starter.
import { below, createRandom } from '../../core/random';
import type { Captain, Level } from '../../core/rules/commands';
import { RECORD_VERSION, type GameRecord } from '../../core/rules/record';
import type { RuleSet } from '../../core/rules/rule-set';
import * as text from '../../core/text';
import { captainName } from '../screens/settings';
import type { Needs } from '../services';

export interface GamePlan {
  readonly rules: RuleSet;
  /** By seat; `null` is a person. */
  readonly levels: readonly (Level | null)[];
}

const ID_BYTES = 12;

function seatCaptains(services: Needs<'settings'>, levels: GamePlan['levels']): Captain[] {
  const names = levels.map((level, seat) =>
    level ? text.captains.computer(text.difficulty.levels[level].label) : captainName(services, seat),
  );
  const clash = new Set(names).size < names.length;
  return names.map((name, seat) => ({
    name: clash ? text.captains.numbered(name, seat) : name,
    level: levels[seat] ?? null,
  }));
}

export function newRecord(
  services: Needs<'settings' | 'platform'>,
  { rules, levels }: GamePlan,
  seed: string,
  seeded: boolean,
): GameRecord {
  const id = services.platform.randomHex(ID_BYTES);
  const starter = below(levels.length, createRandom(seed, 'rules'));
  return {
    header: { id, version: RECORD_VERSION, rules, seats: seatCaptains(services, levels), starter, lives: 1, seeded },
    entries: [],
  };
}
