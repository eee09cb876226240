// New game: the empty record that a game starts from.
// Takes the rules, who sits where, and a seed; gives a header with a random starter.
import { below, createRandom } from '../../core/random';
import { withPicks } from '../../core/rules/cast';
import type { Captain, Level } from '../../core/rules/commands';
import { withoutUsualNames } from '../../core/rules/naming';
import { RECORD_VERSION, seatOf, type GameRecord, type Header } from '../../core/rules/record';
import type { RuleSet } from '../../core/rules/rule-set';
import { inEnglish, text } from '../../core/text';
import { captainId } from '../career/captains';
import type { Needs } from '../career/services';
import { captainName } from '../menus/captain-name';

export interface GamePlan {
  readonly rules: RuleSet;
  readonly captains: Header['seats'];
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

/** Names and casts the captains of a new game, by seat. A level of `null` is a person. */
export function seatCaptains(services: Needs<'settings'>, levels: readonly (Level | null)[]): Captain[] {
  const names = levels.map((level, seat) => (level ? '' : captainName(services, seat)));
  // Of people who share a name, the first keeps it, and with it their service record.
  const isTaken = (name: string, seat: number) =>
    names.slice(0, seat).some((other) => captainId(other) === captainId(name));
  const captains = names.map((name, seat) => ({
    name: name && isTaken(name, seat) ? inEnglish(() => text.captains.numbered({ name, number: seat + 1 })) : name,
    level: levels[seat] ?? null,
  }));
  return withPicks(captains, services.settings.current.characters);
}

/** A record with no moves yet. The seed decides who starts. */
export function newRecord(
  services: Needs<'platform'>,
  { rules, captains }: GamePlan,
  seed: string,
  seeded: boolean,
): GameRecord {
  const seats = withoutUsualNames(captains.map(seatOf));
  const starter = below(seats.length, createRandom(seed, 'rules'));
  return {
    header: { id: newId(services), version: RECORD_VERSION, rules, seats, starter, lives: 1, seeded },
    entries: [],
  };
}
