// nightfleet check: reads a file that people edit, and prints what it holds, or what is wrong and where.
// Takes the file's path; gives a report, or a refusal.
import { BUTTONS, type Bindings } from '../core/controls/bindings';
import { makePadControl } from '../core/controls/control-names';
import { readControls } from '../core/controls/controls-file';
import { JSON_FILE_MEGABYTES, readJsonFile } from '../core/files/json-file';
import { quoted } from '../core/text/grammar';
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

export function check(args: string[]): void {
  const [path] = readFlags(args, {}, 1).words;
  if (!path) throw new UsageError('Name the file to check: nightfleet check FILE.');
  console.log(describeControls(orExit(readJsonFile(readBytes(path, JSON_FILE_MEGABYTES), readControls), path)));
}
