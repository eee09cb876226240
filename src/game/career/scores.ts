// Scores: the stored high scores, one sealed key each, so that two tabs never overwrite each other's.
// Takes finished games and sealed files; gives the tables, and where a game stands in them.
import { at } from '../../core/lists';
import { done, ok, type Refusal, type Result } from '../../core/result';
import type { GameRecord } from '../../core/rules/record';
import type { Platform } from '../services';
import { IV_BYTES, seal, sealedToBytes } from '../storage/seal';
import type { Store } from '../storage/store';
import { parseScoreFile, parseStoredScore, scoreFile, storedScore, verify, type Score } from './score-format';
import { dailyTablesOf, TABLE_LENGTH, tablesOf, type ScoreTable } from './score-tables';

const PREFIX = 'score/';

export interface Standing {
  readonly score: Score;
  /** From 1, or `null` outside the top ten. */
  readonly rank: number | null;
  /** The rank is in today's table only. */
  readonly isTodays: boolean;
  /** How many missiles fewer would have made the top ten. */
  readonly missedBy: number;
  /** Whether it reached storage. */
  readonly stored: Result;
}

export class Scores {
  /** Why stored scores could not be read. They are left as they are. */
  unreadable: readonly Refusal[] = [];
  /** As of the last `refresh`. */
  private all: readonly Score[] = [];
  /** By sealed value, so that each score is replayed only once. */
  private parsed = new Map<unknown, Result<Score>>();

  constructor(
    private readonly store: Store,
    private readonly platform: Pick<Platform, 'randomHex'>,
    /** Given in a cabinet, which also keeps a top ten for each day. */
    private readonly now?: () => number,
  ) {}

  /** Of all time. */
  get tables(): readonly ScoreTable[] {
    return tablesOf(this.all);
  }

  get shownTables(): readonly ScoreTable[] {
    return this.tablesFor(this.all);
  }

  private tablesFor(scores: readonly Score[]): ScoreTable[] {
    return this.now ? dailyTablesOf(scores, this.now()) : tablesOf(scores);
  }

  private get ranked(): Score[] {
    return this.tables.flatMap((table) => table.scores);
  }

  async refresh(): Promise<void> {
    const reads = await Promise.all((await this.store.keys(PREFIX)).map((key) => this.store.read(key)));
    const values = reads.flatMap((read) => (read.ok && read.value !== null ? [read.value] : []));
    this.parsed = new Map(values.map((value) => [value, this.parsed.get(value) ?? parseStoredScore(value)]));
    const results = [...this.parsed.values()];
    this.all = [...new Map(results.flatMap((score) => (score.ok ? [[score.value.id, score.value]] : []))).values()];
    this.unreadable = results.filter((score) => !score.ok);
  }

  /** Judges a finished game, and stores it if it makes its top ten: under `name`, or else the winner's own. */
  async enter(record: GameRecord, date: number, name = ''): Promise<Result<Standing>> {
    const verified = verify({ name, date, record });
    if (!verified.ok) return verified;
    const score = verified.value;
    const { stored } = await this.merge([score]);
    const tables = this.shownTables.filter(
      (table) => table.preset === score.preset && table.isAgainstPeople === !score.level,
    );
    const table = tables.findLast(({ scores }) => scores.some((row) => row.id === score.id));
    const rank = table ? table.scores.findIndex((row) => row.id === score.id) + 1 : null;
    const missedBy = table ? 0 : score.missiles - at(at(tables, 0).scores, TABLE_LENGTH - 1).missiles + 1;
    return ok({ score, rank, isTodays: table?.span === 'today', missedBy, stored });
  }

  async rename(score: Score, name: string): Promise<Result> {
    const stored = await this.write({ ...score, name });
    await this.refresh();
    return stored;
  }

  /** Merges a sealed file. A refused file changes nothing. */
  async import(bytes: Uint8Array): Promise<Result<{ added: number; others: number; stored: Result }>> {
    const scores = parseScoreFile(bytes);
    if (!scores.ok) return scores;
    const { added, stored } = await this.merge(scores.value);
    return ok({ added, others: scores.value.length - added, stored });
  }

  export(): Uint8Array<ArrayBuffer> {
    return sealedToBytes(seal(scoreFile(this.ranked), this.platform.randomHex(IV_BYTES)));
  }

  async clear(): Promise<Result> {
    const removals = await Promise.all((await this.store.keys(PREFIX)).map((key) => this.store.write(key, null)));
    await this.refresh();
    return removals.find((removal) => !removal.ok) ?? done;
  }

  /** A game that is here already stays as it is. Scores that fall off a table go only once the new ones are safe. */
  private async merge(scores: readonly Score[]): Promise<{ added: number; stored: Result }> {
    await this.refresh();
    const before = this.all;
    const byGame = new Map([...scores, ...before].map((score) => [score.id, score]));
    const after = [...new Set(this.tablesFor([...byGame.values()]).flatMap((table) => table.scores))];
    const newcomers = after.filter((score) => !before.includes(score));
    const stored = (await Promise.all(newcomers.map((score) => this.write(score)))).find((write) => !write.ok) ?? done;
    const fallen = stored.ok ? before.filter((score) => !after.includes(score)) : [];
    await Promise.all(fallen.map((score) => this.store.write(PREFIX + score.id, null)));
    this.all = after;
    return { added: newcomers.length, stored };
  }

  private async write(score: Score): Promise<Result> {
    const there = await this.store.read(PREFIX + score.id);
    const known = there.ok ? this.parsed.get(there.value) : undefined;
    if (known?.ok === false && known.code === 'newer-version') return known;
    return this.store.write(PREFIX + score.id, seal(storedScore(score), this.platform.randomHex(IV_BYTES)));
  }
}
