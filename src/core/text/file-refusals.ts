// What can be wrong in a file that people edit, by refusal code. Each sentence names the mistake and, where it can, the fix.
import { counted, listed, quoted } from './grammar';
import { fairPlay } from './logbook';

/** Another refusal, which is the reason for this one. */
export interface Cause {
  readonly message: string;
}

/** The fields and the item numbers, from 1, that lead to a value. */
export type JsonPath = readonly (string | number)[];

/** By the name of the JSON parser's error. */
const SYNTAX: Readonly<Record<string, string>> = {
  CommaExpected: 'A comma is missing before this.',
  ColonExpected: 'A colon is missing here.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  UnexpectedEndOfString: 'This text has no closing quote.',
  InvalidSymbol: 'This is not JSON: names and text go in double quotes.',
  PropertyNameExpected: 'A name in double quotes is missing here.',
  ValueExpected: 'A value is missing here.',
  EndOfFileExpected: 'Nothing should follow the last closing bracket.',
};

function named(path: JsonPath, whole = 'The file'): string {
  const last = path.at(-1);
  if (typeof last === 'number') return `Item ${last} of ${named(path.slice(0, -1), 'the file')}`;
  return last === undefined ? whole : quoted(last);
}

export const fileRefusals = {
  'mistake-at': (line: number, column: number, why: Cause) => `Line ${line}, column ${column}: ${why.message}`,

  'not-json': (error: string) => SYNTAX[error] ?? 'This is not valid JSON.',
  'too-deep': (levels: number) => `Brackets are nested more than ${levels} deep.`,
  'not-an-object': (path: JsonPath) => `${named(path)} must be an object in { }.`,
  'not-a-list': (path: JsonPath) => `${named(path)} must be a list in [ ].`,
  'not-text': (path: JsonPath) => `${named(path)} must be text in double quotes.`,
  'not-a-flag': (path: JsonPath) => `${named(path)} must be true or false.`,
  'not-a-whole-number': (path: JsonPath, least: number, most: number) =>
    `${named(path)} must be a whole number from ${least} to ${most}.`,
  'not-a-choice': (path: JsonPath, choices: readonly string[]) => `${named(path)} must be ${listed(choices, 'or')}.`,
  'not-as-written': (path: JsonPath) => `${named(path)} was changed by hand, or comes from a newer Nightfleet.`,
  'unknown-field': (name: string, known: readonly string[]) =>
    `${quoted(name)} is not known here. Use ${listed(known, 'or')}.`,
  'repeated-field': (name: string) => `${quoted(name)} is given twice.`,
  'missing-field': (name: string) => `${quoted(name)} is missing.`,
  'newer-file': (version: number) => `Version ${version} comes from a newer Nightfleet.`,

  'empty-name': () => 'The name is empty.',
  'sea-height': (rows: number, least: number, most: number) =>
    `The sea has ${counted(rows, 'row')}; it needs ${least} to ${most}.`,
  'sea-width': (row: number, squares: number, least: number, most: number) =>
    `Row ${row} of the sea has ${counted(squares, 'square')}; it needs ${least} to ${most}.`,
  'ragged-sea': (row: number, squares: number, width: number) =>
    `Row ${row} of the sea has ${counted(squares, 'square')}, but row 1 has ${width}.`,
  'unknown-square': (cell: string, typed: string) =>
    `The sea has ${quoted(typed)} at ${cell}. Use . for water and # for an island.`,
  'pattern-height': (rows: number, most: number) => `The pattern has ${counted(rows, 'row')}; it needs 1 to ${most}.`,
  'pattern-width': (row: number, squares: number, most: number) =>
    `Row ${row} of the pattern has ${counted(squares, 'square')}; it needs 1 to ${most}.`,
  'ragged-pattern': (row: number, squares: number, width: number) =>
    `Row ${row} of the pattern has ${counted(squares, 'square')}, but row 1 has ${width}.`,
  'pattern-square': (row: number, typed: string) =>
    `Row ${row} of the pattern has ${quoted(typed)}. Use x for a square that it covers, and . for one that it does not.`,
  'empty-pattern': () => 'The pattern covers nothing: it needs at least one x.',
  'fleet-size': (ships: number, most: number) => `The fleet has ${counted(ships, 'ship')}; it needs 1 to ${most}.`,
  'unknown-kind-of-file': () =>
    'This is neither a map (with "name", "sea" and "fleet"), a controls file (with "keys" or "pad") nor a game record (with "moves").',
  'captain-count': (most: number) => `A game record has 2 to ${counted(most, 'captain')}.`,
  'not-hex': (digits: number) => `This must be ${counted(digits, 'hexadecimal digit')}.`,
  'illegal-line': (number: number, move: string, why: Cause) =>
    `Move ${number}, ${quoted(move)}, is illegal. ${why.message}`,
  'broken-pledge': () => fairPlay.broken,

  'no-bindings': () => 'It holds no "keys" and no "pad".',
  'too-many-pads': (pads: number, most: number) => `"otherPads" has ${counted(pads, 'pad')}; the limit is ${most}.`,
  'unknown-key': (name: string) =>
    `${quoted(name)} is not a key that can be bound. Try a name like W, Up, Space or Left Ctrl.`,
  'unknown-pad-control': (name: string) =>
    `${quoted(name)} is not a pad control. Try a name like A, RB, Start or button-7.`,
  'bound-twice': (name: string, first: string, second: string) =>
    `${quoted(name)} is bound to both ${first} and ${second}.`,
  'left-unbound': (action: string) => `That would leave ${action} with nothing to press.`,
};
