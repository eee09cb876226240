// File text: what can be wrong in a file that people edit.
// Takes the details of a mistake; gives a sentence that names it and, where it can, the fix.
import { counted, listed, quoted } from './grammar';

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

export const files = {
  syntax: (error: string) => SYNTAX[error] ?? 'This is not valid JSON.',
  tooDeep: (levels: number) => `Brackets are nested more than ${levels} deep.`,
  expected: (what: string, wanted: string) => `${what} must be ${wanted}.`,
  theFile: 'The file',
  item: (list: string, number: number) => `Item ${number} of ${list.replace(/^The/, 'the')}`,
  anObject: 'an object in { }',
  aList: 'a list in [ ]',
  someText: 'text in double quotes',
  yesOrNo: 'true or false',
  wholeNumber: (least: number, most: number) => `a whole number from ${least} to ${most}`,
  oneOf: (choices: readonly string[]) => listed(choices, 'or'),
  unknownField: (name: string, known: readonly string[]) =>
    `${quoted(name)} is not known here. Use ${listed(known, 'or')}.`,
  repeatedField: (name: string) => `${quoted(name)} is given twice.`,
  missingField: (name: string) => `${quoted(name)} is missing.`,
  newerVersion: (version: number) => `Version ${version} comes from a newer Nightfleet.`,

  tooLong: (most: number) => `This text is longer than ${counted(most, 'character')}.`,
  emptyName: 'The name is empty.',
  seaHeight: (rows: number, least: number, most: number) =>
    `The sea has ${counted(rows, 'row')}; it needs ${least} to ${most}.`,
  seaWidth: (row: number, squares: number, least: number, most: number) =>
    `Row ${row} of the sea has ${counted(squares, 'square')}; it needs ${least} to ${most}.`,
  raggedSea: (row: number, squares: number, width: number) =>
    `Row ${row} of the sea has ${counted(squares, 'square')}, but row 1 has ${width}.`,
  unknownSquare: (cell: string, typed: string) =>
    `The sea has ${quoted(typed)} at ${cell}. Use . for water and # for an island.`,
  fleetSize: (ships: number, most: number) => `The fleet has ${counted(ships, 'ship')}; it needs 1 to ${most}.`,
  neitherKind:
    'This is neither a map (with "name", "sea" and "fleet"), a controls file (with "keys" or "pad") nor a game record (with "moves").',
  captainCount: (most: number) => `A game record has 2 to ${counted(most, 'captain')}.`,
  notHex: (digits: number) => `This must be ${counted(digits, 'hexadecimal digit')}.`,
  illegalMove: (number: number, move: string, reason: string) =>
    `Move ${number}, ${quoted(move)}, is illegal. ${reason}`,

  noBindings: 'It holds no "keys" and no "pad".',
  tooManyPads: (pads: number, most: number) => `"otherPads" has ${counted(pads, 'pad')}; the limit is ${most}.`,
  unknownKey: (name: string) =>
    `${quoted(name)} is not a key that can be bound. Try a name like W, Up, Space or Left Ctrl.`,
  unknownPadControl: (name: string) =>
    `${quoted(name)} is not a pad control. Try a name like A, RB, Start or button-7.`,
  boundTwice: (name: string, first: string, second: string) =>
    `${quoted(name)} is bound to both ${first} and ${second}.`,
  leftUnbound: (action: string) => `That would leave ${action} with nothing to press.`,
};
