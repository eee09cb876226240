// Record file: a duel as a small file that a person can read, with a line for each move: `1 fires B3`.
// Takes a record, or a file's JSON; gives the other. A file's moves are replayed, and the first illegal one is named.

import type { JsonValue } from '../files/json-file';
import { normalized, tidyName } from '../names';
import { applyCommand } from '../referee/referee';
import { createState } from '../referee/state';
import { ok, refuse, type Result } from '../result';
import { LEVELS, otherSeat, type Captain, type Command, type Pledge } from '../rules/commands';
import { makeCoord, parseCoord, parseCoords } from '../rules/coordinates';
import { makeLayout, parseLayout } from '../rules/layout-text';
import { makeMapFile, readMap } from '../rules/map-file';
import { PRESET_IDS, PRESETS } from '../rules/presets';
import { RECORD_VERSION, type GameRecord, type Header } from '../rules/record';
import type { RuleSet } from '../rules/rule-set';
import { MOST_REMEMBERED } from '../rules/schemas';
import { files as words } from '../text/files';
import { captains as names } from '../text/menus';
import { memoryOf } from './memory';

/** Version 2 added `remembered`. A file without it is written as version 1, which earlier releases can read. */
const RECORD_FILE_VERSION = 2;
const MOVE = /^\s*([12])[\s:.]*(places?|fires?|scans?|times? out|resigns?|takes? a hint)\b\s*(?:at\b)?(.*)$/i;

interface FileCaptain extends Captain {
  readonly pledge: Pledge | undefined;
  readonly remembered: number | undefined;
}

/** Changes of name are left out: the file has each captain's last. */
function makeMove(command: Command, rules: RuleSet): string[] {
  const line = (...rest: string[]) => [[command.seat + 1, ...rest].join(' ')];
  if (command.kind === 'place') return line('places', makeLayout(command.layout, rules));
  if (command.kind === 'fire') return line('fires', ...command.cells.map(makeCoord));
  if (command.kind === 'time-out') return line('times out', ...command.cells.map(makeCoord));
  if (command.kind === 'scan') return line('scans', makeCoord(command.cell));
  return command.kind === 'resign' ? line('resigns') : command.kind === 'hint' ? line('takes a hint') : [];
}

function parseMove(line: string, rules: RuleSet, captains: readonly FileCaptain[]): Result<Command> {
  const [, number, verb = '', rest = ''] = MOVE.exec(normalized(line).replace(/\s+/g, ' ')) ?? [];
  const seat = Number(number) - 1;
  const [target, deed] = [otherSeat(seat), verb.slice(0, 4).toLowerCase()];
  const { pledge, remembered } = captains[seat] ?? {};
  const aimed = { seat, target, ...(remembered !== undefined && { remembered }) };
  if (deed === 'plac') {
    const layout = parseLayout(rest, rules);
    return layout.ok ? ok({ kind: 'place', seat, layout: layout.value, ...(pledge && { pledge }) }) : layout;
  }
  if (deed === 'fire' || deed === 'time') {
    const cells = parseCoords(rest, rules.sea);
    if (!cells.ok) return cells;
    return ok({
      ...(deed === 'fire' ? { kind: deed, ...aimed } : { kind: 'time-out', seat, target }),
      cells: cells.value,
    });
  }
  if (deed === 'scan') {
    const cell = parseCoord(rest, rules.sea);
    return cell.ok ? ok({ kind: 'scan', ...aimed, cell: cell.value }) : cell;
  }
  return deed && !/\w/.test(rest)
    ? ok({ kind: deed === 'resi' ? 'resign' : 'hint', seat })
    : refuse('not-a-move', line);
}

export function makeRecordFile(record: GameRecord): string {
  const { header, entries } = record;
  const { id, rules, seats, starter, seeded } = header;
  const preset = PRESET_IDS.find((known) => makeMapFile(PRESETS[known]) === makeMapFile(rules));
  const captains = seats.map((first, seat) => {
    const own = entries.filter((entry) => entry.seat === seat);
    const { name, level } = own.findLast((entry) => entry.kind === 'seat-change')?.captain ?? first;
    const [pledge] = own.flatMap((entry) => (entry.kind === 'place' ? [entry.pledge] : []));
    const remembered = memoryOf(record, seat);
    const isRecorded = remembered !== 'unknown' && own.some((entry) => 'remembered' in entry);
    return { name, ...(level && { level }), ...pledge, ...(isRecorded && { remembered }) };
  });
  const file = {
    version: captains.some((captain) => 'remembered' in captain) ? RECORD_FILE_VERSION : 1,
    game: id,
    rules: preset ?? (JSON.parse(makeMapFile(rules)) as unknown),
    captains,
    starter: starter + 1,
    seeded,
    moves: entries.flatMap((entry) => makeMove(entry, rules)),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

function readHex(value: JsonValue, digits: number): string {
  const hex = value.text().replace(/\s/g, '').toLowerCase();
  return new RegExp(`^[0-9a-f]{${digits}}$`).test(hex) ? hex : value.fail(words.notHex(digits));
}

function readCaptain(value: JsonValue, seat: number): FileCaptain {
  const { name, level, salt, fingerprint, remembered } =
    value.kind === 'string' ? { name: value } : value.fields(['name', 'level', 'salt', 'fingerprint', 'remembered']);
  if (!salt !== !fingerprint) value.fail(words.missingField(salt ? 'fingerprint' : 'salt'));
  return {
    name: tidyName(name?.text() ?? '') || names.person(seat),
    level: level?.text() ? level.oneOf(LEVELS) : null,
    pledge: salt && fingerprint && { salt: readHex(salt, 32), fingerprint: readHex(fingerprint, 64) },
    remembered: remembered?.wholeNumber(0, MOST_REMEMBERED),
  };
}

export function readRecord(root: JsonValue): GameRecord {
  root.checkVersion(RECORD_FILE_VERSION);
  const fields = root.fields(['version', 'game', 'rules', 'captains', 'starter', 'seeded', 'moves']);
  const required = (field: 'rules' | 'captains' | 'starter' | 'moves') =>
    fields[field] ?? root.fail(words.missingField(field));
  const rules =
    required('rules').kind === 'object' ? readMap(required('rules')) : PRESETS[required('rules').oneOf(PRESET_IDS)];
  if (required('captains').items().length !== 2) required('captains').fail(words.twoCaptains);
  const captains = required('captains').items().map(readCaptain);
  const header: Header = {
    id:
      fields.game
        ?.text()
        .replace(/[^\w-]/g, '')
        .slice(0, 64) || 'imported',
    version: RECORD_VERSION,
    rules,
    seats: captains.map(({ name, level }) => ({ name, level })),
    starter: required('starter').wholeNumber(1, 2) - 1,
    lives: 1,
    seeded: fields.seeded?.flag() ?? false,
  };

  const state = createState(header);
  const entries = required('moves')
    .items()
    .map((move, index) => {
      const command = parseMove(move.text(), rules, captains);
      const applied = command.ok ? applyCommand(state, command.value) : command;
      return command.ok && applied.ok
        ? command.value
        : move.fail(words.illegalMove(index + 1, move.text(), applied.ok ? '' : applied.message));
    });
  return { header, entries };
}
