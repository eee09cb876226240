// Data names ships, presets, party maps, text.characters and computer levels by id. These put them into words, and typed names into data.
import { at } from '../lists';
import { inEnglish, shownName, text } from '../text';
import type { Captain, Seat } from './commands';
import { SHIP_IDS, type SharedRules, type ShipClass, type ShipId } from './rule-set';

const BY_LENGTH = ['patrol-boat', 'destroyer', 'cruiser', 'battleship', 'carrier'] as const;
/** A ship with one of these in its name is drawn as that. */
const RECOGNISED: readonly ShipId[] = ['cruiser', 'battleship', 'carrier', 'submarine'];

type RulesNaming = Pick<SharedRules, 'id' | 'name'>;

/** What a ship of this length is, if it is given no name. */
export const usualShipId = (length: number) => at(BY_LENGTH, Math.min(length, BY_LENGTH.length) - 1);

export function drawnAs(name: string): Pick<ShipClass, 'id'> {
  const id = RECOGNISED.find((known) => name.toLowerCase().includes(known));
  return id ? { id } : {};
}

/** A plain military ship, unless traits say otherwise. With no name, it is the usual one of its length. */
export function shipClass(name: string, length: number, traits: Partial<ShipClass> = {}): ShipClass {
  const own =
    SHIP_IDS.find((id) => inEnglish(() => text.shipNames[id]) === name) ?? (name ? null : usualShipId(length));
  return {
    ...(own ? { id: own, name: '' } : { ...drawnAs(name), name }),
    length,
    civilian: false,
    stealth: false,
    ...traits,
  };
}

export type MapId = keyof typeof text.mapText;
export const MAP_IDS = Object.keys(text.mapText) as MapId[];

/** A built-in party map, going by its id. */
export const withMapId = <T extends SharedRules>(rules: T, id: MapId): T => ({ ...rules, id, name: '', about: '' });

function builtInWords({ id, name }: RulesNaming): { name: string; about: string } | null {
  if (name || !id) return null;
  if (Object.hasOwn(text.presetText, id)) return text.presetText[id as keyof typeof text.presetText];
  if (Object.hasOwn(text.seaNames, id)) return { name: text.seaNames[id as keyof typeof text.seaNames], about: '' };
  return Object.hasOwn(text.mapText, id) ? text.mapText[id as MapId] : null;
}

/** All of a rule set that a list of games must store to name it. */
export const namingOf = ({ id, name }: RulesNaming): RulesNaming => ({ ...(id && { id }), name });

export const rulesName = (rules: RulesNaming): string => builtInWords(rules)?.name ?? rules.name;
export const rulesAbout = (rules: SharedRules): string => rules.about || (builtInWords(rules)?.about ?? '');

/** A captain with no name goes by their character. A computer with neither goes by its level, and by its seat too where that is not enough.
 * It is data, and so in English: `shownName` translates it. */
export const seatName = (seats: readonly Captain[], seat: Seat): string => inEnglish(() => nameOf(seats, seat));

function nameOf(seats: readonly Captain[], seat: Seat): string {
  const { name, level, character } = at(seats, seat);
  if (!name && character) return text.characters[character];
  if (name || !level) return name;
  const usual = text.captains.computer({ level: text.difficulty.levels[level].label });
  const isShared = seats.some(
    (other, place) =>
      place !== seat && (other.name ? other.name.toLowerCase() === usual.toLowerCase() : other.level === level),
  );
  return isShared ? text.captains.numbered({ name: usual, number: seat + 1 }) : usual;
}

/** Takes the name from each computer that would be called so anyway. */
export function withoutUsualNames<T extends Captain>(seats: readonly T[]): T[] {
  const nameless = seats.map((seat) => (seat.level ? { ...seat, name: '' } : seat));
  return seats.map((seat, place) => (seat.name === seatName(nameless, place) ? at(nameless, place) : seat));
}

/** A captain's name as a player reads it. */
export const nameIn = ({ captains }: { readonly captains: readonly Pick<Captain, 'name'>[] }, seat: Seat): string =>
  shownName(at(captains, seat).name);
