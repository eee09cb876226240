// Map file: a rule set as JSON that people write by hand.
// Takes a parsed file or a rule set; gives a rule set whose fleet fits, or the file's text.
import type { JsonValue } from '../files/json-file';
import { newestVersion, type FileMigration } from '../files/migrations';
import { at, range } from '../lists';
import { characters, normalized, tidyName } from '../names';
import { refuse } from '../result';
import { inEnglish, shipName } from '../text';
import { indexOf, makeCoord, type Coord } from './coordinates';
import { fitFleet } from './fleet-fit';
import { rulesAbout, rulesName, shipClass } from './naming';
import {
  LIMITS,
  mapOptions,
  OPTION_NAMES,
  optionsOf,
  RULE_OPTIONS,
  type OptionName,
  type RuleOptions,
  type RuleSet,
  type Sea,
  type ShipClass,
} from './rule-set';
import { readWeapon } from './weapon-file';

const MIGRATIONS: readonly FileMigration[] = [];
export const MAP_FIELDS = ['name', 'about', 'sea', 'fleet', ...OPTION_NAMES] as const;

function readWords(value: JsonValue | undefined, most: number): string {
  const tidy = tidyName(value?.text() ?? '', most + 1);
  return value && characters(tidy).length > most ? value.fail(refuse('text-too-long', most)) : tidy;
}

/** Spaces between squares are passed over, and a word processor's ellipsis is three dots again. */
export function readSea(value: JsonValue): Sea {
  const { least, most } = LIMITS.side;
  const rows = value.items();
  if (rows.length < least || rows.length > most) value.fail(refuse('sea-height', rows.length, least, most));
  const islands: Coord[] = [];
  let width = 0;
  rows.forEach((row, y) => {
    const squares = Array.from(normalized(row.text()).replace(/\s/g, ''));
    if (squares.length < least || squares.length > most)
      row.fail(refuse('sea-width', y + 1, squares.length, least, most));
    if (y > 0 && squares.length !== width) row.fail(refuse('ragged-sea', y + 1, squares.length, width));
    width = squares.length;
    squares.forEach((square, x) => {
      if (square === '#') islands.push({ x, y });
      else if (square !== '.') row.fail(refuse('unknown-square', makeCoord({ x, y }), square));
    });
  });
  return { width, height: rows.length, islands };
}

/** A bare number is a plain ship of that length. */
export function readShip(value: JsonValue): ShipClass {
  const fields =
    value.kind === 'number'
      ? { length: value }
      : value.fields(['name', 'length', 'civilian', 'stealth', 'weapon'], { size: 'length' });
  const length = (fields.length ?? value.fail(refuse('missing-field', 'length'))).wholeNumber(1, LIMITS.side.most);
  const traits = { civilian: fields.civilian?.flag() ?? false, stealth: fields.stealth?.flag() ?? false };
  const weapon = fields.weapon && readWeapon(fields.weapon);
  return shipClass(readWords(fields.name, LIMITS.shipName), length, { ...traits, ...(weapon && { weapon }) });
}

function readOption(name: OptionName, value: JsonValue | undefined): boolean | string {
  const choices: readonly (boolean | string)[] = RULE_OPTIONS[name];
  const keywords = choices.filter((choice) => typeof choice === 'string');
  return !value ? at(choices, 0) : keywords.length ? value.oneOf(keywords) : value.flag();
}

export function readMap(file: JsonValue): RuleSet {
  const root = file.migrated(MIGRATIONS);
  const fields = root.fields([...MAP_FIELDS, 'version'], { ships: 'fleet', description: 'about' });
  const required = (field: 'name' | 'sea' | 'fleet') => fields[field] ?? root.fail(refuse('missing-field', field));
  const name = readWords(required('name'), LIMITS.name) || required('name').fail(refuse('empty-name'));
  const sea = readSea(required('sea'));
  const ships = required('fleet').items();
  if (!ships.length || ships.length > LIMITS.ships)
    required('fleet').fail(refuse('fleet-size', ships.length, LIMITS.ships));

  const rules: RuleSet = {
    name,
    about: readWords(fields.about, LIMITS.about),
    sea,
    fleet: ships.map(readShip),
    ...(mapOptions((option) => readOption(option, fields[option])) as RuleOptions),
  };
  const fit = fitFleet(rules);
  return fit.ok ? rules : required('fleet').fail(fit);
}

/** The sea as rows of `.` and `#`. */
export function makeSeaRows(sea: Sea): string[] {
  const islands = new Set(sea.islands.map((island) => indexOf(island, sea)));
  return range(sea.height).map((y) =>
    range(sea.width)
      .map((x) => (islands.has(indexOf({ x, y }, sea)) ? '#' : '.'))
      .join(''),
  );
}

/** A fleet as a file lists it. */
export const makeShips = (fleet: readonly ShipClass[]) =>
  fleet.map((ship) => ({
    name: inEnglish(() => shipName(ship)),
    length: ship.length,
    ...(ship.civilian && { civilian: true }),
    ...(ship.stealth && { stealth: true }),
    ...(ship.weapon && { weapon: ship.weapon }),
  }));

export function makeMapFile(rules: RuleSet): string {
  const file = {
    version: newestVersion(MIGRATIONS),
    ...inEnglish(() => ({ name: rulesName(rules), about: rulesAbout(rules) })),
    sea: makeSeaRows(rules.sea),
    fleet: makeShips(rules.fleet),
    ...optionsOf(rules),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}
