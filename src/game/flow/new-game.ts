// New game: the empty record that a game starts from.
// Takes the rules, who sits where, and a seed; gives a header with a random starter.
import { below, createRandom } from '../../core/random';
import type { Captain, Level } from '../../core/rules/commands';
import { RECORD_VERSION, type GameRecord } from '../../core/rules/record';
import type { RuleSet } from '../../core/rules/rule-set';
import * as text from '../../core/text';
import { captainName } from '../screens/settings';
import type { Needs } from '../services';

export interface GamePlan {
  readonly rules: RuleSet;
  readonly captains: readonly Captain[];
}

const ID_BYTES = 12;

/** Names the captains of a new game, by seat. A level of `null` is a person. */
export function seatCaptains(services: Needs<'settings'>, levels: readonly (Level | null)[]): Captain[] {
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
  { platform }: Needs<'platform'>,
  { rules, captains }: GamePlan,
  seed: string,
  seeded: boolean,
): GameRecord {
  const seats = captains.map(({ name, level }) => ({ name, level }));
  const starter = below(seats.length, createRandom(seed, 'rules'));
  return {
    header: { id: platform.randomHex(ID_BYTES), version: RECORD_VERSION, rules, seats, starter, lives: 1, seeded },
    entries: [],
  };
}
