// Reads a ship's weapon in a map file: the id of a built-in one, or the map's own.
import { loosely } from '../controls/control-names';
import type { JsonValue } from '../files/json-file';
import { characters, latinCapitals, tidyName } from '../names';
import { refuse } from '../result';
import { LIMITS } from './rule-set';
import { MOST_CHARGES, OWN_EFFECTS, PATTERN_SIDE, WEAPON_IDS, type Weapon } from './weapons';

/** Spaces and letter case make no difference, and a look-alike of the letter is an `x`. */
function readPattern(value: JsonValue): string[] {
  const rows = value.items();
  if (!rows.length || rows.length > PATTERN_SIDE) value.fail(refuse('pattern-height', rows.length, PATTERN_SIDE));
  let width = 0;
  const pattern = rows.map((row, y) => {
    const line = latinCapitals(row.text()).replace(/\s/g, '').replaceAll('×', 'x').toLowerCase();
    const [stray] = /[^x.]/u.exec(line) ?? [];
    if (stray) row.fail(refuse('pattern-square', y + 1, stray));
    if (!line || line.length > PATTERN_SIDE) row.fail(refuse('pattern-width', y + 1, line.length, PATTERN_SIDE));
    if (y > 0 && line.length !== width) row.fail(refuse('ragged-pattern', y + 1, line.length, width));
    width = line.length;
    return line;
  });
  return pattern.some((row) => row.includes('x')) ? pattern : value.fail(refuse('empty-pattern'));
}

/** `null`, `false`, `none` and an empty text all mean no weapon. */
export function readWeapon(value: JsonValue): Weapon | null {
  if (value.kind !== 'object') {
    const isNone =
      value.kind === 'boolean' ? !value.flag() : value.kind !== 'array' && /^(none)?$/.test(loosely(value.text()));
    return isNone ? null : value.oneOf(WEAPON_IDS);
  }
  const fields = value.fields(['name', 'pattern', 'effect', 'cost']);
  const required = (field: keyof typeof fields) => fields[field] ?? value.fail(refuse('missing-field', field));
  const name = tidyName(required('name').text(), LIMITS.weaponName + 1) || required('name').fail(refuse('empty-name'));
  if (characters(name).length > LIMITS.weaponName) required('name').fail(refuse('text-too-long', LIMITS.weaponName));
  return {
    name,
    pattern: readPattern(required('pattern')),
    effect: required('effect').oneOf(OWN_EFFECTS),
    cost: required('cost').wholeNumber(1, MOST_CHARGES),
  };
}
