// nightfleet check: reads a file that people edit, and prints what it holds, or what is wrong and where.
// Takes the file's path; gives a report, or a refusal.
import { BUTTONS, type Bindings } from '../core/controls/bindings';
import { loosely, makePadControl } from '../core/controls/control-names';
import { readControls } from '../core/controls/controls-file';
import { JSON_FILE_MEGABYTES, readJsonFile, type JsonValue } from '../core/files/json-file';
import { describeFleet } from '../core/rules/fleet-text';
import { makeSeaRows, MAP_FIELDS, readMap } from '../core/rules/map-file';
import type { RuleSet } from '../core/rules/rule-set';
import { files } from '../core/text/files';
import { counted, quoted } from '../core/text/grammar';
import { editor } from '../core/text/rule-sets';
import { readBytes } from './files';
import { orExit, readFlags, UsageError } from './flags';

function describeControls({ keys, pad, otherPads }: Bindings): string {
  const line = (...columns: string[]) =>
    columns
      .map((column) => column.padEnd(14))
      .join('')
      .trimEnd();
  const others = Object.entries(otherPads).flatMap(([id, map]) => [
    '',
    `Pad ${quoted(id)}`,
    ...BUTTONS.map((button) => line(button, map[button])),
  ]);
  return [
    'Controls',
    line('action', 'key', 'pad'),
    ...BUTTONS.map((button) => line(button, keys[button], makePadControl(pad[button]))),
    ...others,
  ].join('\n');
}

function describeMap(rules: RuleSet): string {
  const { name, about, sea, fleet, shipsMayTouch, shots, hitsNameShip, scan } = rules;
  const switches = Object.entries({ shipsMayTouch, shots, hitsNameShip, scan }).map(
    ([field, value]) => `${field}: ${value}`,
  );
  const size = `Sea: ${sea.width}×${sea.height}, ${counted(sea.islands.length, 'island')}`;
  return [
    `Map: ${name}`,
    ...(about ? [about] : []),
    size,
    ...makeSeaRows(sea),
    `Fleet: ${describeFleet(fleet)}`,
    ...switches,
    editor.fits,
  ].join('\n');
}

/** The kind of a file shows in its fields. */
function describeFile(root: JsonValue): string {
  const has = (...fields: readonly string[]) =>
    root.entries().some(({ name }) => fields.some((field) => loosely(field) === loosely(name)));
  if (has('keys', 'keyboard', 'pad', 'gamepad', 'otherPads')) return describeControls(readControls(root));
  return has(...MAP_FIELDS) ? describeMap(readMap(root)) : root.fail(files.neitherKind);
}

export function check(args: string[]): void {
  const [path] = readFlags(args, {}, 1).words;
  if (!path) throw new UsageError('Name the file to check: nightfleet check FILE.');
  console.log(orExit(readJsonFile(readBytes(path, JSON_FILE_MEGABYTES), describeFile), path));
}
