// SQLite store: the store of a single process. All writes of one turn of the event loop share one commit.
// Takes a data folder, how long to keep things, and the time; gives a `Store`.
import type Database from 'libsql';
import { openSqliteFile, type SqliteFile } from './sqlite-file';
import type { Change, Store } from './store';

/** Logs looked at in one commit of a sweep, so that moves get their turn in between. */
const SWEPT_AT_ONCE = 100;

const SQL = {
  // A taken place breaks the primary key, and a gap breaks NOT NULL.
  append: `INSERT OR IGNORE INTO entries
           VALUES (?1, iif(?2 = 0 OR EXISTS (SELECT 1 FROM entries WHERE log = ?1 AND n = ?2 - 1), ?2, NULL), ?3, ?4)`,
  read: 'SELECT json_group_array(body) FROM (SELECT body FROM entries WHERE log = ? AND n >= ? ORDER BY n)',
  date: 'INSERT OR REPLACE INTO logs VALUES (?, ?)',
  get: 'SELECT json_quote((SELECT body FROM shelves WHERE shelf = ? AND field = ?))',
  put: 'INSERT OR REPLACE INTO shelves VALUES (?, ?, ?, ?)',
  remove: 'DELETE FROM shelves WHERE shelf = ? AND field = ?',
  list: 'SELECT json_group_array(json_array(field, body)) FROM shelves WHERE shelf = ?',
  oldLogs: `SELECT json_group_array(json_array(log, (SELECT written FROM entries WHERE log = old.log ORDER BY n DESC LIMIT 1)))
            FROM (SELECT log FROM logs WHERE written <= ? LIMIT ${SWEPT_AT_ONCE}) AS old`,
  dropEntries: 'DELETE FROM entries WHERE log = ?',
  dropLog: 'DELETE FROM logs WHERE log = ?',
  dropShelves: 'DELETE FROM shelves WHERE shelf IN (SELECT shelf FROM shelves GROUP BY shelf HAVING max(written) <= ?)',
};
type Query = keyof typeof SQL;

interface Write {
  readonly work: () => boolean;
  readonly resolve: (outcome: boolean) => void;
  readonly reject: (error: unknown) => void;
}

export class SqliteStore implements Store {
  readonly isShared = false;
  private readonly file: SqliteFile;
  private readonly statements = new Map<Query, Database.Statement>();
  private batch: Write[] = [];
  private isClosed = false;

  constructor(
    folder: string,
    private readonly keepMs: number,
    private readonly now: () => number,
  ) {
    this.file = openSqliteFile(folder);
  }

  append(log: string, index: number, entry: string): Promise<boolean> {
    return this.inNextCommit(() => {
      const isAdded = this.run('append', log, index, this.now(), entry) > 0;
      if (isAdded && index === 0) this.run('date', log, this.now());
      return isAdded;
    });
  }

  async read(log: string, from: number): Promise<string[]> {
    return this.ask<string[]>('read', log, from);
  }

  write(changes: readonly Change[]): Promise<boolean> {
    return this.inNextCommit(() => {
      if (changes.some(({ shelf, field, from }) => from !== undefined && this.ask('get', shelf, field) !== from))
        return false;
      for (const { shelf, field, to } of changes) {
        if (to === null) this.run('remove', shelf, field);
        else this.run('put', shelf, field, this.now(), to);
      }
      return true;
    });
  }

  async list(shelf: string): Promise<Map<string, string>> {
    return new Map(this.ask<[string, string][]>('list', shelf));
  }

  async sweep(): Promise<void> {
    const cutOff = this.now() - this.keepMs;
    while (await this.inNextCommit(() => this.sweepSome(cutOff)));
    await this.inNextCommit(() => this.run('dropShelves', cutOff) > 0);
  }

  async close(): Promise<void> {
    if (this.isClosed) return;
    this.commit();
    this.isClosed = true;
    this.statements.clear();
    this.file.close();
  }

  /** Says whether there may be more. */
  private sweepSome(cutOff: number): boolean {
    const old = this.ask<[string, number][]>('oldLogs', cutOff);
    for (const [log, written] of old) {
      if (written > cutOff) this.run('date', log, written);
      else for (const drop of ['dropEntries', 'dropLog'] as const) this.run(drop, log);
    }
    return old.length === SWEPT_AT_ONCE;
  }

  private inNextCommit(work: () => boolean): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (this.batch.push({ work, resolve, reject }) === 1) setImmediate(() => this.commit());
    });
  }

  private commit(): void {
    const { batch } = this;
    if (!batch.length) return;
    this.batch = [];
    try {
      this.database.exec('BEGIN IMMEDIATE');
      const outcomes = batch.map(({ work }) => work());
      this.database.exec('COMMIT');
      batch.forEach(({ resolve }, index) => resolve(outcomes[index] === true));
    } catch (error) {
      this.rollBack();
      for (const { reject } of batch) reject(error);
    }
  }

  private rollBack(): void {
    // A statement that has failed may be left half run.
    this.statements.clear();
    try {
      this.database.exec('ROLLBACK');
    } catch {
      // The transaction never began, or SQLite has undone it already.
    }
  }

  private get database(): Database.Database {
    if (this.isClosed) throw new Error('The store is closed');
    return this.file.database;
  }

  private statement(query: Query): Database.Statement {
    const statement = this.statements.get(query) ?? this.database.prepare(SQL[query]);
    this.statements.set(query, statement);
    return statement;
  }

  /** Gives the number of rows changed. */
  private run(query: Query, ...values: (string | number)[]): number {
    return this.statement(query).run(values).changes;
  }

  /** Each question answers with one cell of JSON: crossing into libsql for every row is slow. */
  private ask<T>(query: Query, ...values: (string | number)[]): T {
    const [json] = this.statement(query).raw().get(values) as [string];
    return JSON.parse(json) as T;
  }
}
