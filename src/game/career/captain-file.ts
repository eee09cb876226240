// What is kept under one captain's name. Each game is a result with an id, so that two files merge with none counted twice.
import * as v from 'valibot';
import { FLEETS_REMEMBERED } from '../../core/ai/history';
import { eachOf, withField, type Format } from '../../core/formats/format';
import { PRESET_IDS } from '../../core/rules/presets';
import { rulesWithIds } from '../../core/rules/record-format';
import { LayoutSchema, RuleSetSchema, timestamp } from '../../core/rules/schemas';
import { sha256 } from '../storage/seal';

/** A last fleet is kept for this many sets of placing rules. */
const LAST_FLEETS = 12;

const ResultSchema = v.object({
  /** `GAME/SEAT`. The sums of an older file are one result, with an id made from them. */
  id: v.string(),
  /** By the opponent's level, or `people`. */
  tallies: v.record(v.string(), v.object(v.entriesFromList(['games', 'wins', 'shots', 'hits'], v.number()))),
  /** Those in which a preset's whole fleet was sunk, with no hint. */
  wins: v.array(v.object({ date: timestamp, missiles: v.number(), preset: v.picklist(PRESET_IDS) })),
  /** The last games in such sums: `GAME/SEAT`, or `GAME` for all of its seats. */
  includes: v.exactOptional(v.array(v.string())),
});
type GameResult = v.InferOutput<typeof ResultSchema>;

const FileSchema = v.object({
  name: v.string(),
  results: v.array(ResultSchema),
  /** Those that the Admiral has seen, oldest first. */
  fleets: v.array(v.object({ id: v.string(), date: timestamp, rules: RuleSetSchema, layout: LayoutSchema })),
  /** From games against anyone, oldest first. `placing` is a hash of the sea, the ships' lengths and the rule on touching. */
  lastFleets: v.optional(v.array(v.object({ placing: v.string(), layout: LayoutSchema })), []),
});
export type StoredFile = v.InferOutput<typeof FileSchema>;
/** With its results added up, and its wins oldest first. */
export type CaptainFile = StoredFile & Pick<GameResult, 'tallies' | 'wins'>;

export const FILE_FORMAT: Format<StoredFile> = {
  schema: FileSchema,
  migrations: [
    (file) => ({ ...file, fleets: eachOf(file.fleets, (past) => withField(past, 'rules', rulesWithIds)) }),
    ({ tallies, wins, lastGames, fleets, ...file }) => {
      const id = `sums ${sha256(JSON.stringify([tallies, wins, lastGames])).slice(0, 16)}`;
      const named = (past: object, place: number) => ({ ...past, id: `${id} ${place}`, date: 0 });
      return {
        ...file,
        results: [{ id, tallies, wins, includes: lastGames }],
        fleets: Array.isArray(fleets) && fleets.map(named),
      };
    },
  ],
};

export const newFile = (name: string): StoredFile => ({ name, results: [], fleets: [], lastFleets: [] });

export function withSums(file: StoredFile): CaptainFile {
  const tallies = new Map<string, GameResult['tallies'][string]>();
  for (const [against, more] of file.results.flatMap((result) => Object.entries(result.tallies))) {
    const { games = 0, wins = 0, shots = 0, hits = 0 } = tallies.get(against) ?? {};
    tallies.set(against, {
      games: games + more.games,
      wins: wins + more.wins,
      shots: shots + more.shots,
      hits: hits + more.hits,
    });
  }
  const wins = file.results.flatMap((result) => result.wins).sort((a, b) => a.date - b.date);
  return { ...file, tallies: Object.fromEntries(tallies), wins };
}

/** A file without the games and fleets that others hold already. */
export function without(file: StoredFile, others: readonly StoredFile[]): StoredFile {
  const games = new Set(others.flatMap(({ results }) => results.flatMap(({ id, includes = [] }) => [id, ...includes])));
  const fleets = new Set(others.flatMap((other) => other.fleets.map(({ id }) => id)));
  const results = file.results.filter(({ id }) => !games.has(id) && !games.has(id.replace(/\/\d+$/, '')));
  // The fleets of a game that is known may have been forgotten on purpose.
  const isNew = ({ id }: { id: string }) => !fleets.has(id) && results.some((result) => id.startsWith(result.id));
  return { ...file, results, fleets: file.fleets.filter(isNew) };
}

/** Adds to a file the games that it lacks. With none, it is the same file. */
export function merged(file: StoredFile, other: StoredFile): StoredFile {
  const { name, results, fleets, lastFleets } = without(other, [file]);
  if (!results.length) return file;
  const stillLast = file.lastFleets.filter((old) => !lastFleets.some(({ placing }) => placing === old.placing));
  return {
    name,
    results: [...file.results, ...results],
    fleets: [...file.fleets, ...fleets].sort((a, b) => a.date - b.date).slice(-FLEETS_REMEMBERED),
    lastFleets: [...stillLast, ...lastFleets].slice(-LAST_FLEETS),
  };
}
