// nightfleet check: reads a map, controls or game record file, and prints what it holds, or what is wrong and where.
import { createHash } from 'node:crypto';
import { Command } from '@commander-js/extra-typings';
import { BUTTONS, type Bindings } from '../core/controls/bindings';
import { loosely, makePadControl } from '../core/controls/control-names';
import { readControls } from '../core/controls/controls-file';
import { JSON_FILE_MEGABYTES, readJsonFile, type JsonValue } from '../core/files/json-file';
import { at } from '../core/lists';
import { proofOf } from '../core/match/pledge';
import { readRecord } from '../core/match/record-file';
import { replayView } from '../core/match/replay';
import { refuse, unwrap } from '../core/result';
import { describeFleet } from '../core/rules/fleet-text';
import { mooredShips } from '../core/rules/layout';
import { makeSeaRows, MAP_FIELDS, readMap } from '../core/rules/map-file';
import { rulesName } from '../core/rules/naming';
import type { GameRecord } from '../core/rules/record';
import { optionsOf, type RuleSet } from '../core/rules/rule-set';
import { makeTextBoard } from '../core/rules/text-board';
import { winnersOf } from '../core/rules/view';
import { text } from '../core/text';
import { readBytes } from './files';
import { orExit } from './flags';
import { counted, quoted } from './words';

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
  const { name, about, sea, fleet } = rules;
  const switches = Object.entries(optionsOf(rules)).map(([field, value]) => `${field}: ${value}`);
  const size = `Sea: ${sea.width}×${sea.height}, ${counted(sea.islands.length, 'island')}`;
  return [
    `Map: ${name}`,
    ...(about ? [about] : []),
    size,
    ...makeSeaRows(sea),
    `Fleet: ${describeFleet(fleet)}`,
    ...switches,
    text.editor.fits,
  ].join('\n');
}

function describeRecord(root: JsonValue, record: GameRecord): string {
  const view = unwrap(replayView(record, 'revealed'));
  const winners = winnersOf(view).map((seat) => at(view.captains, seat).name);
  const proof = proofOf(record, (pledged) => createHash('sha256').update(pledged).digest('hex'));
  if (proof?.holds === false) root.fail(refuse('broken-pledge'));
  const boards = view.captains.map(({ name, missiles, sea, forces }) => {
    const ships = mooredShips(
      forces.fleet,
      sea.ships.map((ship) => ship.berth),
    );
    return `\n${name}, ${counted(missiles, 'missile')} fired\n${makeTextBoard({ sea: forces.sea, marks: sea.marks, ships }, { reveal: true })}`;
  });
  return [
    `Game: ${rulesName(view.rules)}, ${counted(record.entries.length, 'legal move')}`,
    winners.length ? `Winner: ${winners.join(', ')}` : 'Not finished.',
    ...(proof ? [`${text.fairPlay.holds}.`] : []),
    ...boards,
  ].join('\n');
}

/** The kind of a file shows in its fields. */
function describeFile(root: JsonValue): string {
  const given = new Set(root.entries().map(({ name }) => loosely(name)));
  const has = (...fields: readonly string[]) => fields.some((field) => given.has(loosely(field)));
  if (has('moves', 'captains')) return describeRecord(root, readRecord(root));
  if (has('keys', 'keyboard', 'pad', 'gamepad', 'otherPads')) return describeControls(readControls(root));
  return has(...MAP_FIELDS) ? describeMap(readMap(root)) : root.fail(refuse('unknown-kind-of-file'));
}

export const check = new Command('check')
  .description('print what a file holds, or what is wrong and where')
  .argument('<FILE>', 'a map, controls or game record file')
  .action((path) => console.log(orExit(readJsonFile(readBytes(path, JSON_FILE_MEGABYTES), describeFile), path)));
