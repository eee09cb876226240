// Scores: the stored high scores, one sealed key each, so that two tabs never overwrite each other's.
// Takes finished games; gives the tables, and where a game stands in them.
import { done, ok, refuse, type Refusal, type Result } from '../../core/result';
import type { GameRecord } from '../../core/rules/record';
import type { Platform } from '../platform/platform';
import { Collection } from '../storage/collection';
import { IV_BYTES, seal } from '../storage/seal';
import type { Store } from '../storage/store';
import { replaceScores } from './replace-scores';
import { parseStoredScore, storedScore, verify, type Score } from './score-format';
import { dailyTablesOf, TABLE_LENGTH, tablesOf, topTen, type ScoreTable } from './score-tables';
import { VoyageScores } from './voyage-scores';

export interface Standing {
  readonly score: Score;
  /** From 1, among the scores against the same level or against people. `null` outside that top ten. */
  readonly rank: number | null;
  /** The rank is in today's table only. */
  readonly isTodays: boolean;
  /** How many missiles fewer would have made the top ten. */
  readonly missedBy: number;
  /** Whether it reached storage. */
  readonly stored: Result;
}

export class Scores {
  readonly voyages: VoyageScores;
  private readonly stored: Collection<Score>;

  constructor(
    store: Store,
    platform: Pick<Platform, 'randomHex'>,
    /** Given where there is also a top ten for each day. */
    private readonly now?: () => number,
  ) {
    const encode = (score: Score) => seal(storedScore(score), platform.randomHex(IV_BYTES));
    this.stored = new Collection(store, { prefix: 'score/', codec: { decode: parseStoredScore, encode } });
    this.voyages = new VoyageScores(store, platform);
  }

  /** Why stored scores could not be read. They are left as they are. */
  get unreadable(): readonly Refusal[] {
    return [...this.stored.unreadable, ...this.voyages.stored.unreadable];
  }

  /** Why the tables may lack scores. */
  get fault(): Refusal | null {
    return this.stored.fault ?? this.voyages.stored.fault;
  }

  /** As of the last `refresh`, each game once. */
  private get all(): Score[] {
    return [...new Map(this.stored.values.map((score) => [score.id, score])).values()];
  }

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

  get ranked(): Score[] {
    return this.tables.flatMap((table) => table.scores);
  }

  async refresh(): Promise<void> {
    await Promise.all([this.stored.refresh(), this.voyages.stored.refresh()]);
  }

  /** Judges a finished game, and stores it if it makes its top ten: under `name`, or else the winner's own. */
  async enter(record: GameRecord, date: number, name = ''): Promise<Result<Standing>> {
    const verified = verify({ name, date, record });
    if (!verified.ok) return verified;
    const score = verified.value;
    const { stored } = await this.merge([score]);
    // Where storage is blocked there are no other scores.
    if (this.fault && this.fault.code !== 'storage-blocked') return refuse('unranked');
    const tables = this.shownTables.filter(
      (table) => table.preset === score.preset && table.isAgainstPeople === !score.level,
    );
    const isThis = (row: Score) => row.id === score.id;
    const table = tables.findLast(({ scores }) => scores.some(isThis));
    const rows = table ? topTen(table, score.level) : [];
    const last = tables[0] && topTen(tables[0], score.level)[TABLE_LENGTH - 1];
    if (!table && !stored.ok) return stored;
    return ok({
      // A result that is seen again, after a reload, may have been signed already.
      score: { ...score, name: rows.find(isThis)?.name ?? score.name },
      rank: rows.findIndex(isThis) + 1 || null,
      isTodays: table?.span === 'today',
      missedBy: table || !last ? 0 : score.missiles - last.missiles + 1,
      stored,
    });
  }

  async rename(score: Score, name: string): Promise<Result> {
    const stored = await this.stored.write(score.id, { ...score, name });
    await this.refresh();
    return stored;
  }

  async clear(): Promise<Result> {
    const cleared = await Promise.all([this.stored.clear(), this.voyages.stored.clear()]);
    await this.refresh();
    return cleared.find((removal) => !removal.ok) ?? done;
  }

  /** A game that is here already stays as it is. */
  async merge(scores: readonly Score[]): Promise<{ added: number; stored: Result }> {
    await this.refresh();
    const before = this.all;
    const byGame = new Map([...scores, ...before].map((score) => [score.id, score]));
    const after = [...new Set(this.tablesFor([...byGame.values()]).flatMap((table) => table.scores))];
    return replaceScores(this.stored, before, after);
  }
}
