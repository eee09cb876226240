// The stored format of a record, and the migration that gives ids to what version 1 named in English.
import * as v from 'valibot';
import { eachOf, schemaOf, withField, type Format } from '../formats/format';
import { CHARACTERS } from './characters';
import { LEVELS, type Captain } from './commands';
import { drawnAs, MAP_IDS } from './naming';
import { PRESET_IDS, PRESETS, substanceOf, type PresetId } from './presets';
import { PARTY_MODES, RECORD_VERSION, type GameRecord, type Header } from './record';
import { SHIP_IDS, type ShipId } from './rule-set';
import {
  captain,
  CommandSchema,
  ForcesSchema,
  listOf,
  MOST_SEATS,
  ObjectiveSchema,
  RuleSetSchema,
  seat,
  whole,
} from './schemas';

/** As version 1 wrote them. They are part of that format, so they never follow the catalogue. */
const V1_SHIPS: Readonly<Record<ShipId, string>> = {
  carrier: 'Carrier',
  battleship: 'Battleship',
  cruiser: 'Cruiser',
  submarine: 'Submarine',
  destroyer: 'Destroyer',
  'patrol-boat': 'Patrol Boat',
  clipper: 'Clipper',
  dinghy: 'Dinghy',
  freighter: 'Freighter',
  'grey-wolf': 'Grey Wolf',
  ketch: 'Ketch',
  leviathan: 'Leviathan',
  schooner: 'Schooner',
  'sea-wolf': 'Sea Wolf',
  sloop: 'Sloop',
  tender: 'Tender',
};

/** `Sea Battle` was `sea-battle`, and `Hard AI 2` a level. */
const v1Id = (name: string) => name.toLowerCase().replace(' ', '-');
const isV1Computer = ({ name, level }: Captain) =>
  level !== null && /^(\w+) AI( \d)?$/.exec(name)?.[1]?.toLowerCase() === level;

/** A preset's name as its id. */
export function rulesNameWithId(name: string): { id?: PresetId; name: string } {
  const id = PRESET_IDS.find((known) => known === v1Id(name));
  return id && /^[A-Z][a-z]/.test(name) ? { id, name: '' } : { name };
}

/** A player's own rule set of version 1, with its built-in ships named by id. */
export function ownRulesWithIds(data: unknown): unknown {
  const shipWithId = (ship: unknown) => {
    if (!v.is(v.object({ name: v.string() }), ship)) return ship;
    const id = SHIP_IDS.find((known) => V1_SHIPS[known] === ship.name);
    return id ? { ...ship, id, name: '' } : { ...drawnAs(ship.name), ...ship };
  };
  return withField(data, 'fleet', (fleet) => eachOf(fleet, shipWithId));
}

/** The same for a game's rule set, which may also be a preset. A custom one could take a preset's name. */
export function rulesWithIds(data: unknown): unknown {
  const rules = v.safeParse(RuleSetSchema, ownRulesWithIds(data));
  if (!rules.success) return data;
  const { id } = rulesNameWithId(rules.output.name);
  const isPreset = id && substanceOf(rules.output) === substanceOf(PRESETS[id]);
  return { ...rules.output, ...(isPreset && { id, name: '', about: '' }) };
}

/** Version 1 called a party's maps and characters by their ids, with capitals: `duck-pond` was `Duck Pond`. */
const v1Name = (id: string) => id.replace('-', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());

/** The same for a party's map. Its description stays as it is, since a player's own map could have the name too. */
export function partyMapWithIds(data: unknown): unknown {
  const rules = rulesWithIds(data);
  if (!v.is(v.object({ name: v.string(), about: v.string() }), rules) || !rules.about) return rules;
  const id = MAP_IDS.find((known) => v1Name(known) === rules.name);
  return id ? { ...rules, id, name: '' } : rules;
}

function partySeatWithId(data: unknown): unknown {
  if (!v.is(captain, data)) return data;
  const character = CHARACTERS.find((known) => v1Name(known) === data.name);
  return character ? { ...data, name: '', character } : data;
}

/** A name of version 1 that stood alone, with no level beside it. */
export function captainWithId(name: unknown): unknown {
  const level = LEVELS.find(
    (known) => typeof name === 'string' && !/\d$/.test(name) && isV1Computer({ name, level: known }),
  );
  return level ? { name: '', level } : { name, level: null };
}

const seatWithId = (data: unknown) => (v.is(captain, data) && isV1Computer(data) ? { ...data, name: '' } : data);

const HEADER_FORMAT: Format<Header> = {
  schema: v.pipe(
    v.object({
      id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
      version: v.literal(RECORD_VERSION),
      rules: RuleSetSchema,
      seats: listOf(v.object({ ...captain.entries, forces: v.exactOptional(ForcesSchema) }), 2, MOST_SEATS),
      starter: seat,
      lives: whole(1, 99),
      seeded: v.boolean(),
      party: v.exactOptional(v.object({ mode: v.picklist(PARTY_MODES) })),
      objective: v.exactOptional(ObjectiveSchema),
    }),
    v.check(({ starter, seats }) => starter < seats.length),
  ),
  migrations: [
    (header) => ({
      ...header,
      rules: (header.party ? partyMapWithIds : rulesWithIds)(header.rules),
      seats: eachOf(header.seats, header.party ? partySeatWithId : seatWithId),
    }),
  ],
};

/** A header carries the record's version, and is migrated wherever it lies, also under a seal. */
export const HeaderSchema = schemaOf(HEADER_FORMAT);

export const RecordSchema: v.GenericSchema<unknown, GameRecord> = v.object({
  header: HeaderSchema,
  entries: v.array(CommandSchema),
});
