// New game: the empty record that a game starts from.
// Takes the rules, who sits where, and a seed; gives a header with a random starter.
import { at } from '../../core/lists';
import { below, createRandom } from '../../core/random';
import type { Captain, Level } from '../../core/rules/commands';
import { RECORD_VERSION, type GameRecord } from '../../core/rules/record';
import type { RuleSet } from '../../core/rules/rule-set';
import * as text from '../../core/text';
import { captainId } from '../career/captains';
import type { Needs } from '../career/services';
import { captainName } from '../menus/captain-name';

export interface GamePlan {
  readonly rules: RuleSet;
  readonly captains: readonly Captain[];
}

const ID_BYTES = 12;
const SEED_BYTES = 16;

export const newId = ({ platform }: Needs<'platform'>): string => platform.randomHex(ID_BYTES);

/** A seed for each game: a fresh one, or the next of those that follow from `?seed`. */
export class Seeds {
  private drawn = 0;

  constructor(
    private readonly services: Needs<'platform'>,
    private readonly fixed: string | undefined,
  ) {}

  get isFixed(): boolean {
    return this.fixed !== undefined;
  }

  /** A game that began without a fixed seed never gets one. */
  next(isSeeded = true): string {
    return isSeeded && this.isFixed ? `${this.fixed} ${this.drawn++}` : this.services.platform.randomHex(SEED_BYTES);
  }
}

/** Names the captains of a new game, by seat. A level of `null` is a person. */
export function seatCaptains(services: Needs<'settings'>, levels: readonly (Level | null)[]): Captain[] {
  const names = levels.map((level, seat) =>
    level ? text.captains.computer(text.difficulty.levels[level].label) : captainName(services, seat),
  );
  const isComputer = (seat: number) => Boolean(levels[seat]);
  // Of captains who share a name, the first person keeps it, and with it their service record.
  const nameFor = (name: string, seat: number) => {
    const sharers = [...names.keys()].filter((other) => captainId(at(names, other)) === captainId(name));
    const keeps = sharers.length === 1 || seat === sharers.find((other) => !isComputer(other));
    return keeps ? name : text.captains.numbered(name, seat);
  };
  return names.map((name, seat) => ({ name: nameFor(name, seat), level: levels[seat] ?? null }));
}

/** A record with no moves yet. The seed decides who starts. */
export function newRecord(
  services: Needs<'platform'>,
  { rules, captains }: GamePlan,
  seed: string,
  seeded: boolean,
): GameRecord {
  const seats = captains.map(({ name, level }) => ({ name, level }));
  const starter = below(seats.length, createRandom(seed, 'rules'));
  return {
    header: { id: newId(services), version: RECORD_VERSION, rules, seats, starter, lives: 1, seeded },
    entries: [],
  };
}
