// Fleet text: fleets in words, and fleets from a typed quantity and sizes.
// Takes ships or typed numbers; gives a line that lists them, or a fleet.
import { at, range } from '../lists';
import { normalized } from '../names';
import { ok, refuse, type Result } from '../result';
import { inRow, shipName, text, weaponName } from '../text';
import { shipClass } from './naming';
import { LIMITS, type ShipClass } from './rule-set';

export type Trait = 'stealth' | 'civilian';

/** The traits that any of these ships has. */
export const traitsIn = (...ships: readonly ShipClass[]): Trait[] =>
  (['stealth', 'civilian'] as const).filter((trait) => ships.some((ship) => ship[trait]));

/** In words: `stealth`, `civilian`, and the name of its weapon. */
export const traitsOf = (ship: ShipClass): string[] => [
  ...traitsIn(ship).map((trait) => text.rules[trait]),
  ...(ship.weapon ? [weaponName(ship.weapon)] : []),
];

/** What these ships' traits mean. Empty for plain ships. */
export const explainTraits = (...ships: readonly ShipClass[]): string =>
  traitsIn(...ships)
    .map((trait) => text.rules.meanings[trait])
    .join(' ');

/** `Battleship 4, 2× Cruiser 3`, cut short after `most` kinds of ship. */
export function describeFleet(fleet: readonly ShipClass[], most = Infinity): string {
  const line = (ship: ShipClass, count = 1) =>
    text.rules.ship({ ship: shipName(ship), length: ship.length, traits: inRow(traitsOf(ship)), count });
  const kinds = [...new Map(fleet.map((ship) => [line(ship), ship])).values()];
  const countOf = (kind: ShipClass) => fleet.filter((ship) => line(ship) === line(kind)).length;
  const shown = kinds.slice(0, most);
  const left = fleet.filter((ship) => !shown.some((kind) => line(kind) === line(ship))).length;
  return [
    ...shown.map((kind) => line(kind, countOf(kind))),
    ...(left ? [text.rules.andMore({ count: left })] : []),
  ].join(text.common.comma);
}

export function parseWholeNumber(typed: string, least: number, most: number): Result<number> {
  const digits = normalized(typed).trim();
  const number = /^\d+$/.test(digits) ? Number(digits) : NaN;
  return number >= least && number <= most ? ok(number) : refuse('not-in-range', typed, least, most);
}

/** Reads `2,3,3` or `2 3 3`. A single size stands for every ship. */
export function parseSizes(typed: string, quantity: number): Result<ShipClass[]> {
  const parts = normalized(typed)
    .split(/[\s,;、]+/)
    .filter(Boolean);
  const lengths: number[] = [];
  for (const part of parts) {
    const length = parseWholeNumber(part, 1, LIMITS.side.most);
    if (!length.ok) return length;
    lengths.push(length.value);
  }
  if (lengths.length !== quantity && lengths.length !== 1) return refuse('wrong-size-count', quantity, lengths.length);
  return ok(
    range(quantity)
      .map((ship) => lengths[ship] ?? at(lengths, 0))
      .map((length) => shipClass('', length)),
  );
}
