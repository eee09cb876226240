// A weapon, its aim and its flash in words, and a typed order such as `torpedo A3 right` as an aim.
import { at } from '../lists';
import { latinCapitals } from '../names';
import { ok, refuse, type Result } from '../result';
import { shipName, spokenOrEnglish, text, weaponName } from '../text';
import { makeCoord, parseCoord, type Coord, type Size } from './coordinates';
import { HEADINGS, type Heading } from './moves';
import type { ShipClass } from './rule-set';
import { MOST_FLASHES, rowOf, WEAPON_IDS, type Flash, type Weapon } from './weapons';

export function describeWeapon(weapon: Weapon): string {
  if (typeof weapon === 'string') return text.weapons[weapon].does;
  return text.arsenal.ownDoes[weapon.effect]({ squares: weapon.pattern.join('').replaceAll('.', '').length });
}

/** `E5`, or `E5 down` for a weapon that can be turned. */
export const describeAim = (weapon: Weapon, { cell, heading }: { cell: Coord; heading: Heading }): string =>
  rowOf(weapon).headings.length > 1 ? `${makeCoord(cell)} ${text.arsenal.headings[heading]}` : makeCoord(cell);

/** `in the left half`. */
export function describeFlash({ count, area: { left, top } }: Omit<Flash, 'ship'>): string {
  if (!count) return text.flash.lane({ row: top + 1 });
  if (count === MOST_FLASHES) return text.flash.square({ cell: makeCoord({ x: left, y: top }) });
  return count === 1
    ? text.flash.half({ isLeft: left === 0 })
    : text.flash.quarter({ isTop: top === 0, isLeft: left === 0 });
}

const squeezed = (words: string) => latinCapitals(words).replace(/[\s_:,.-]+/g, '');

/** Its whole name, and for a built-in one also the first word of it. */
const namesOf = (weapon: Weapon) =>
  spokenOrEnglish(() => [
    weaponName(weapon),
    ...(typeof weapon === 'string' ? weaponName(weapon).split(' ', 1) : []),
  ]).map(squeezed);

export interface TypedWeapon {
  /** The ships that it may mean, in fleet order. */
  readonly ships: readonly number[];
  readonly cell: Coord | null;
  readonly heading: Heading | null;
}

/** A weapon goes by its name, its ship's or both, before the square or after. `null` if the text names none. */
export function parseWeaponOrder(typed: string, fleet: readonly ShipClass[], sea: Size): Result<TypedWeapon> | null {
  const plain = squeezed(typed);
  const names = fleet.map((ship) =>
    ship.weapon ? [...namesOf(ship.weapon), ...spokenOrEnglish(() => [squeezed(shipName(ship))])] : [],
  );
  const [name] = [...names.flat(), ...WEAPON_IDS.flatMap(namesOf)]
    .filter((known) => known && plain.includes(known))
    .sort((a, b) => b.length - a.length);
  if (!name) return null;
  const named = names.flatMap((known, ship) => (known.includes(name) ? [ship] : []));
  // The weapon and its ship may both be named.
  const second =
    named.flatMap((ship) => at(names, ship)).find((known) => known && plain.replace(name, '').includes(known)) ?? '';
  const ships = named.filter((ship) => !second || at(names, ship).includes(second));
  const weapon = fleet[ships[0] ?? -1]?.weapon;
  if (!weapon) return refuse('no-such-weapon');

  const rest = plain.replace(name, '').replace(second, '');
  const ways = spokenOrEnglish(() => [
    ...HEADINGS.map((way) => [text.arsenal.headings[way], way] as const),
    [text.arsenal.across, 'right'] as const,
  ]);
  const [word = '', heading = null] = ways.find(([known]) => rest.includes(squeezed(known))) ?? [];
  const square = rest
    .replace(squeezed(word), '')
    .replace(new RegExp(`^(${spokenOrEnglish(() => [squeezed(text.arsenal.at)]).join('|')})(?=\\D|\\d+\\D)`), '');
  if (!square) return ok({ ships, cell: null, heading });
  const cell = parseCoord(square, sea);
  if (cell.ok) return ok({ ships, cell: cell.value, heading });
  return cell.code === 'off-board' ? cell : refuse('weapon-where', weapon);
}
