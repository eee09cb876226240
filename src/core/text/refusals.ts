// Puts a refusal into words. Its values are plain data, in the order of this table, which the protocol keeps to.
import { text, withValues } from './catalogue';
import { eitherOf, excerpt, midSentence } from './formats';
import { shipName, weaponName, type ShipNaming, type WeaponNaming } from './names';

/** Another refusal, which is the reason for this one. */
interface Cause {
  readonly message: string;
}

/** The fields and the item numbers, from 1, that lead to a value. */
export type JsonPath = readonly (string | number)[];

/** A `place` is a path into the message, or the kind of its command. */
interface BadMessage {
  readonly problem: keyof typeof text.badMessages;
  readonly place?: string;
  readonly expected?: string;
}

function placeIn(path: JsonPath): string {
  const [last, outer] = [path.at(-1), path.slice(0, -1)];
  if (typeof last === 'number')
    return text.filePlaces.item({ number: last, place: outer.length ? placeIn(outer) : null });
  return last === undefined ? text.filePlaces.file : text.filePlaces.field({ name: excerpt(last) });
}

type Messages = typeof text.refusals;
export type RefusalCode = keyof Messages;

type Namings = {
  [Code in RefusalCode as Messages[Code] extends string ? never : Code]: (
    ...values: never[]
  ) => Messages[Code] extends (named: infer Named) => string ? Named : never;
};

/** For each refusal that has values, their names in its message. */
const NAMED = {
  'not-a-square': (typed: string) => ({ typed: excerpt(typed.trim()) }),
  'not-a-berth': (typed: string, example: string) => ({ typed: excerpt(typed.trim()), example }),
  'off-board': (cell: string, last: string) => ({ cell, last }),
  'not-in-line': (first: string, last: string) => ({ first, last }),
  'wrong-length': (ship: ShipNaming, length: number, given: number) => ({ ship: shipName(ship), length, given }),
  'wrong-ship-count': (wanted: number, given: number) => ({ wanted, given }),
  'over-the-edge': (ship: ShipNaming) => ({ ship: shipName(ship) }),
  aground: (ship: ShipNaming) => ({ ship: shipName(ship) }),
  overlapping: (ship: ShipNaming, other: ShipNaming) => ({ ship: shipName(ship), other: shipName(other) }),
  touching: (ship: ShipNaming, other: ShipNaming) => ({ ship: shipName(ship), other: shipName(other) }),
  ashore: (ship: ShipNaming) => ({ ship: shipName(ship) }),
  'ship-too-long': (ship: ShipNaming, length: number, room: number) => ({ ship: shipName(ship), length, room }),
  'too-little-water': (needed: number, water: number) => ({ needed, water }),
  'wrong-shot-count': (wanted: number, given: number) => ({ wanted, given }),
  'already-fired': (cell: string) => ({ cell }),
  'twice-in-salvo': (cell: string) => ({ cell }),
  island: (cell: string) => ({ cell }),
  'known-clear': (cell: string) => ({ cell }),
  'salvo-full': (shots: number) => ({ shots }),
  'no-such-move': (kind: 'fire' | 'scan') => ({ kind }),
  'nothing-new': (cell: string) => ({ cell }),
  'weapon-sunk': (weapon: WeaponNaming, ship: ShipNaming) => ({ weapon: weaponName(weapon), ship: shipName(ship) }),
  'too-few-charges': (weapon: WeaponNaming, cost: number, charges: number) => ({
    weapon: weaponName(weapon),
    cost,
    charges,
  }),
  'covers-nothing': (weapon: WeaponNaming, cell: string) => ({ weapon: weaponName(weapon), cell }),
  'weapon-where': (weapon: WeaponNaming) => ({ weapon: midSentence(weaponName(weapon)) }),
  'not-a-move': (typed: string) => ({ typed: excerpt(typed) }),
  'illegal-move': (number: number, why: Cause) => ({ number, reason: why.message }),
  'name-taken': (rival: string, mover: string) => ({ rival, mover }),
  'false-score': (number: number, why: Cause) => ({ number, reason: why.message }),
  pencilled: (square: string) => ({ square }),
  'shown-as-water': (square: string) => ({ square }),
  'no-such-rank': (typed: string, most: number) => ({ typed: excerpt(typed), most }),
  'no-such-captain': (typed: string) => ({ typed: excerpt(typed) }),
  'too-few-credits': (lacking: number) => ({ lacking }),
  'would-unbind': (action: keyof typeof text.controls.actions) => ({ action: text.controls.actions[action] }),
  'not-in-range': (typed: string, least: number, most: number) => ({ typed: excerpt(typed.trim()), least, most }),
  'wrong-size-count': (wanted: number, given: number) => ({ given, wanted }),
  'too-many-ships': (most: number) => ({ most }),
  'rules-name-taken': (name: string) => ({ name: excerpt(name) }),
  'file-too-large': (megabytes: number) => ({ megabytes }),
  'text-too-long': (most: number) => ({ most }),
  'too-many-scores': (given: number, most: number) => ({ given, most }),
  'server-silent': (host: string) => ({ host }),
  'not-a-code': (typed: string) => ({ typed: excerpt(typed.trim()) }),
  'bad-message': ({ problem, place = '', expected = '' }: BadMessage) => ({
    problem: withValues(text.badMessages[problem], { place, expected }),
  }),
  'message-too-large': (kilobytes: number) => ({ kilobytes }),
  'too-many-watchers': (most: number) => ({ most }),
  'mistake-at': (line: number, column: number, why: Cause) => ({ line, column, reason: why.message }),
  'not-json': (error: string) => ({ error }),
  'too-deep': (levels: number) => ({ levels }),
  'not-an-object': (path: JsonPath) => ({ place: placeIn(path) }),
  'not-a-list': (path: JsonPath) => ({ place: placeIn(path) }),
  'not-text': (path: JsonPath) => ({ place: placeIn(path) }),
  'not-a-flag': (path: JsonPath) => ({ place: placeIn(path) }),
  'not-a-whole-number': (path: JsonPath, least: number, most: number) => ({ place: placeIn(path), least, most }),
  'not-a-choice': (path: JsonPath, choices: readonly string[]) => ({
    place: placeIn(path),
    choices: eitherOf(choices),
  }),
  'not-as-written': (path: JsonPath) => ({ place: placeIn(path) }),
  'unknown-field': (name: string, known: readonly string[]) => ({ name: excerpt(name), known: eitherOf(known) }),
  'repeated-field': (name: string) => ({ name: excerpt(name) }),
  'missing-field': (name: string) => ({ name: excerpt(name) }),
  'newer-file': (version: number) => ({ version }),
  'sea-height': (rows: number, least: number, most: number) => ({ rows, least, most }),
  'sea-width': (row: number, squares: number, least: number, most: number) => ({ row, squares, least, most }),
  'ragged-sea': (row: number, squares: number, width: number) => ({ row, squares, width }),
  'unknown-square': (cell: string, typed: string) => ({ typed: excerpt(typed), cell }),
  'pattern-height': (rows: number, most: number) => ({ rows, most }),
  'pattern-width': (row: number, squares: number, most: number) => ({ row, squares, most }),
  'ragged-pattern': (row: number, squares: number, width: number) => ({ row, squares, width }),
  'pattern-square': (row: number, typed: string) => ({ row, typed: excerpt(typed) }),
  'fleet-size': (ships: number, most: number) => ({ ships, most }),
  'captain-count': (most: number) => ({ most }),
  'not-hex': (digits: number) => ({ digits }),
  'illegal-line': (number: number, move: string, why: Cause) => ({ number, move: excerpt(move), reason: why.message }),
  'too-many-pads': (pads: number, most: number) => ({ pads, most }),
  'unknown-key': (name: string) => ({ name: excerpt(name) }),
  'unknown-pad-control': (name: string) => ({ name: excerpt(name) }),
  'bound-twice': (name: string, first: string, second: string) => ({ name: excerpt(name), first, second }),
  'left-unbound': (action: string) => ({ action }),
} satisfies Namings;

export type RefusalValues<Code extends RefusalCode> = Code extends keyof typeof NAMED
  ? Parameters<(typeof NAMED)[Code]>
  : [];

const namingOf = (code: RefusalCode) => (NAMED as Partial<Record<RefusalCode, (...values: never[]) => unknown>>)[code];

export const valuesNeeded = (code: RefusalCode): number => namingOf(code)?.length ?? 0;

export function wordRefusal(code: RefusalCode, values: readonly unknown[]): string {
  return withValues<never>(text.refusals[code], namingOf(code)?.(...(values as never[])) as never);
}
