// Score tables: for each preset, a top ten against each computer level, and another against people.
// Takes scores; gives the tables, and the same as a CSV that a spreadsheet opens rightly.
import { LEVELS, type Level } from '../../core/rules/commands';
import { rulesName } from '../../core/rules/naming';
import { PRESET_IDS, PRESETS, type PresetId } from '../../core/rules/presets';
import { inEnglish, shownName, text } from '../../core/text';
import type { Score } from './score-format';
import type { VoyageScore } from './voyage-scores';

export const TABLE_LENGTH = 10;

export interface ScoreTable {
  readonly preset: PresetId;
  readonly isAgainstPeople: boolean;
  /** Only where there are daily tables. */
  readonly span?: 'today' | 'all-time';
  /** The ten best against each level, together. Fewest missiles first; on a tie the older stays ahead. */
  readonly scores: readonly Score[];
}

/** A table's ten best: against one level, or with `null` against anybody. */
export const topTen = ({ scores }: Pick<ScoreTable, 'scores'>, level: Level | null): Score[] =>
  scores.filter((score) => !level || score.level === level).slice(0, TABLE_LENGTH);

/** The levels that a table has scores against. */
export const levelsIn = ({ scores }: ScoreTable): Level[] =>
  LEVELS.filter((level) => scores.some((score) => score.level === level));

/** The tables that have entries. */
export function tablesOf(scores: readonly Score[]): ScoreTable[] {
  const ranked = scores.toSorted((a, b) => a.missiles - b.missiles || a.date - b.date || a.id.localeCompare(b.id));
  const table = (preset: PresetId, isAgainstPeople: boolean): ScoreTable => {
    const all = ranked.filter((score) => score.preset === preset && (score.level === null) === isAgainstPeople);
    const kept = new Set((isAgainstPeople ? [null] : LEVELS).flatMap((level) => topTen({ scores: all }, level)));
    return { preset, isAgainstPeople, scores: all.filter((score) => kept.has(score)) };
  };
  return PRESET_IDS.flatMap((preset) => [table(preset, false), table(preset, true)]).filter(
    ({ scores: rows }) => rows.length,
  );
}

/** For each table of all time, today's before it if there is one. */
export function dailyTablesOf(scores: readonly Score[], now: number): ScoreTable[] {
  const today = tablesOf(scores.filter((score) => isoDay(score.date) === isoDay(now)));
  return tablesOf(scores).flatMap((table) => [
    ...today
      .filter((other) => other.preset === table.preset && other.isAgainstPeople === table.isAgainstPeople)
      .map((other) => ({ ...other, span: 'today' as const })),
    { ...table, span: 'all-time' },
  ]);
}

/** Who was beaten: a level, or a person's name. */
export const opponentOf = ({ level, opponent }: Score): string =>
  level ? text.difficulty.levels[level].label : shownName(opponent);

/** A spreadsheet would run a cell that starts like a formula, so an apostrophe goes in front of it. */
function csvCell(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const inert = /^\s*[=+\-@]/.test(value.normalize('NFKC')) ? `'${value}` : value;
  return /[",;'\s]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

function isoDay(time: number): string {
  const date = new Date(time);
  return new Date(time - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const CSV_COLUMNS = ['Rules', 'Against', 'Rank', 'Name', 'Missiles', 'Opponent', 'Date', 'Points'];

/** In English, for the programs that read it. With a byte order mark, without which Excel garbles accents. */
export function makeScoreCsv(tables: readonly ScoreTable[], voyages: readonly VoyageScore[]): string {
  const duelRows = tables.flatMap(({ preset, isAgainstPeople, scores }) =>
    scores.map((score, place) => [
      inEnglish(() => rulesName(PRESETS[preset])),
      isAgainstPeople ? 'People' : 'Computer',
      place + 1,
      score.name,
      score.missiles,
      inEnglish(() => opponentOf(score)),
      isoDay(score.date),
      '',
    ]),
  );
  const voyageRows = voyages.map(({ name, points, date }, place) => [
    'Voyage',
    'Computer',
    place + 1,
    name,
    '',
    '',
    isoDay(date),
    points,
  ]);
  return `\ufeff${[CSV_COLUMNS, ...duelRows, ...voyageRows].map((row) => `${row.map(csvCell).join(',')}\r\n`).join('')}`;
}
