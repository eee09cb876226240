// A game as a small file that a person can read, with a line for each command: `1 fires B3`.
// A file's moves are replayed as it is read, and the first illegal one is named.
import type { JsonValue } from '../files/json-file';
import { newestVersion, type FileMigration } from '../files/migrations';
import { tidyName } from '../names';
import { applyCommand } from '../referee/referee';
import { createState } from '../referee/state';
import { refuse, type Refusal } from '../result';
import { CHARACTERS } from '../rules/characters';
import { LEVELS, type Command } from '../rules/commands';
import { forcesOf } from '../rules/forces';
import { makeMapFile, makeSeaRows, makeShips, readMap, readSea, readShip } from '../rules/map-file';
import { MOVE_KINDS } from '../rules/moves';
import { MAP_IDS, seatName, withMapId, withoutUsualNames } from '../rules/naming';
import { PRESET_IDS, PRESETS } from '../rules/presets';
import { PARTY_MODES, RECORD_VERSION, seatOf, type GameRecord, type Header } from '../rules/record';
import { LIMITS, type RuleSet } from '../rules/rule-set';
import { FittingsSchema, MOST_REMEMBERED, MOST_SEATS, ObjectiveSchema } from '../rules/schemas';
import { isArmed } from '../rules/weapons';
import { usualPerson } from '../text';
import { memoryOf } from './memory';
import { makeMoveLine, parseMoveLine, type MoveExtras } from './move-lines';

/** Version 2 only adds fields and commands. */
const MIGRATIONS: readonly FileMigration[] = [(root) => root];
/** A duel that needs nothing of version 2 is written as version 1, which earlier releases can read. */
const V1_COMMANDS: readonly Command['kind'][] = ['place', 'fire', 'scan', 'time-out', 'resign', 'hint'];

type FileCaptain = Header['seats'][number] & MoveExtras;

export function makeRecordFile(record: GameRecord): string {
  const { header, entries } = record;
  const { id, rules, seats, starter, seeded, lives, party, objective } = header;
  const preset = PRESET_IDS.find((known) => makeMapFile(PRESETS[known]) === makeMapFile(rules));
  const captains = seats.map(({ level, character, forces }, seat) => {
    const own = entries.filter((entry) => entry.seat === seat);
    const [pledge] = own.flatMap((entry) => (entry.kind === 'place' ? [entry.pledge] : []));
    const remembered = memoryOf(record, seat);
    const isRecorded = remembered !== 'unknown' && own.some((entry) => 'remembered' in entry);
    return {
      name: seatName(seats, seat),
      ...(character && { character }),
      ...(level && { level }),
      ...pledge,
      ...(isRecorded && { remembered }),
      ...(forces && { sea: makeSeaRows(forces.sea), fleet: makeShips(forces.fleet), moves: forces.moves }),
      ...(forces?.fittings && { fittings: forces.fittings }),
    };
  });
  const map = MAP_IDS.find((known) => known === rules.id);
  const extras = {
    ...(map && { map }),
    ...(lives > 1 && { lives }),
    ...(party && { party: party.mode }),
    ...(objective && { objective }),
  };
  const isPlainDuel =
    seats.length === 2 &&
    !isArmed(rules.fleet) &&
    !Object.keys(extras).length &&
    !captains.some((captain) => 'remembered' in captain || 'sea' in captain || 'character' in captain) &&
    entries.every(({ kind }) => V1_COMMANDS.includes(kind));
  const file = {
    version: isPlainDuel ? 1 : newestVersion(MIGRATIONS),
    game: id,
    rules: preset ?? (JSON.parse(makeMapFile(rules)) as unknown),
    captains,
    starter: starter + 1,
    seeded,
    ...extras,
    moves: entries.map((entry) => makeMoveLine(entry, header)),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

function readHex(value: JsonValue, digits: number): string {
  const hex = value.text().replace(/\s/g, '').toLowerCase();
  return new RegExp(`^[0-9a-f]{${digits}}$`).test(hex) ? hex : value.fail(refuse('not-hex', digits));
}

function readCaptain(value: JsonValue, seat: number, rules: RuleSet, isParty: boolean): FileCaptain {
  const { name, character, level, salt, fingerprint, remembered, sea, fleet, moves, fittings } =
    value.kind === 'string'
      ? { name: value }
      : value.fields([
          'name',
          'character',
          'level',
          'salt',
          'fingerprint',
          'remembered',
          'sea',
          'fleet',
          'moves',
          'fittings',
        ]);
  if (!salt !== !fingerprint) value.fail(refuse('missing-field', salt ? 'fingerprint' : 'salt'));
  const usual = forcesOf(rules);
  const ships = fleet?.items();
  if (fleet && ships && ships.length > LIMITS.ships) fleet.fail(refuse('fleet-size', ships.length, LIMITS.ships));
  const forces = (sea ?? fleet ?? moves ?? fittings) && {
    sea: sea ? readSea(sea) : usual.sea,
    fleet: ships?.map(readShip) ?? usual.fleet,
    moves: moves ? [...new Set(moves.items().map((move) => move.oneOf(MOVE_KINDS)))] : usual.moves,
    ...(fittings && { fittings: fittings.shaped(FittingsSchema) }),
  };
  return {
    // At a party, a captain goes by their character.
    name: character && (isParty || !name) ? '' : tidyName(name?.text() ?? '') || usualPerson(seat),
    ...(character && { character: character.oneOf(CHARACTERS) }),
    level: level?.text() ? level.oneOf(LEVELS) : null,
    ...(forces && { forces }),
    pledge: salt && fingerprint && { salt: readHex(salt, 32), fingerprint: readHex(fingerprint, 64) },
    remembered: remembered?.wholeNumber(0, MOST_REMEMBERED),
  };
}

export function readRecord(file: JsonValue): GameRecord {
  const root = file.migrated(MIGRATIONS);
  const fields = root.fields([
    'version',
    'game',
    'rules',
    'map',
    'captains',
    'starter',
    'seeded',
    'lives',
    'party',
    'objective',
    'moves',
  ]);
  const required = (field: 'rules' | 'captains' | 'starter' | 'moves') =>
    fields[field] ?? root.fail(refuse('missing-field', field));
  const rules =
    required('rules').kind === 'object' ? readMap(required('rules')) : PRESETS[required('rules').oneOf(PRESET_IDS)];
  const listed = required('captains').items();
  if (listed.length < 2 || listed.length > MOST_SEATS) required('captains').fail(refuse('captain-count', MOST_SEATS));
  const captains = listed.map((captain, seat) => readCaptain(captain, seat, rules, fields.party !== undefined));
  const header: Header = {
    id:
      fields.game
        ?.text()
        .replace(/[^\w-]/g, '')
        .slice(0, 64) || 'imported',
    version: RECORD_VERSION,
    rules: fields.map ? withMapId(rules, fields.map.oneOf(MAP_IDS)) : rules,
    seats: withoutUsualNames(captains.map(seatOf)),
    starter: required('starter').wholeNumber(1, captains.length) - 1,
    lives: fields.lives?.wholeNumber(1, 99) ?? 1,
    seeded: fields.seeded?.flag() ?? false,
    ...(fields.party && { party: { mode: fields.party.oneOf(PARTY_MODES) } }),
    ...(fields.objective && { objective: fields.objective.shaped(ObjectiveSchema) }),
  };

  const state = createState(header);
  const entries = required('moves')
    .items()
    .map((move, index) => {
      const command = parseMoveLine(move.text(), header, captains);
      const illegal = (why: Refusal) => move.fail(refuse('illegal-line', index + 1, move.text(), why));
      if (!command.ok) return illegal(command);
      const applied = applyCommand(state, command.value);
      return applied.ok ? command.value : illegal(applied);
    });
  return { header, entries };
}
