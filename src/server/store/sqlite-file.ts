// An open matches.db. One connection reads what is committed; another writes, and waits for the disk
// on libsql's own threads, off the event loop.
import { setTimeout as pause } from 'node:timers/promises';
import Database from 'libsql';
import AsyncDatabase from 'libsql/promise';
import { messageOf } from '../log';
import { createPrivate } from './data-folder';
import { migrationFrom, question, READS, TABLES_VERSION, WRITES } from './sqlite-schema';

export type Values = (string | number)[];
export type Read = keyof typeof READS;
type Write = keyof typeof WRITES;

export interface Transaction {
  /** Gives the number of rows changed. */
  run(statement: Write, ...values: Values): number;
  ask<T>(statement: Write, ...values: Values): T;
}

/** A reader waits only while another program recovers or closes the file. */
const READER_WAIT_MS = 250;
const LOCK_RETRY_MS = 10;
const WAL_PAGES = 200;

/** `FULL` syncs the write-ahead log in each commit, and `fullfsync` makes macOS mean it. */
const SETTINGS = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA fullfsync = ON;
  PRAGMA cache_size = -32000;
  PRAGMA wal_autocheckpoint = ${WAL_PAGES};
  PRAGMA journal_size_limit = ${WAL_PAGES * 5000};`;

const isLocked = (error: unknown) => messageOf(error).includes('database is locked');

/** The answer to a `question`. */
export function askJson<T>(statement: Database.Statement, values: Values = []): T {
  const [json] = statement.raw().get(values) as [Buffer];
  return JSON.parse(String(json)) as T;
}

export class SqliteFile {
  private readonly reader: Database.Database;
  private readonly writer: AsyncDatabase;
  // libsql leaves a statement that has failed half run, so after a failure they are prepared anew.
  private readonly reads = new Map<Read, Database.Statement>();
  private writes: Transaction | null = null;

  private constructor(
    path: string,
    private readonly lockWaitMs: number,
  ) {
    this.reader = new Database(path, { timeout: READER_WAIT_MS });
    this.writer = new AsyncDatabase(path, { timeout: lockWaitMs });
  }

  static async open(path: string, lockWaitMs: number): Promise<SqliteFile> {
    createPrivate(path);
    const file = new SqliteFile(path, lockWaitMs);
    try {
      const version = askJson<number>(await file.writer.prepare(question('SELECT * FROM pragma_user_version')));
      if (version > TABLES_VERSION) throw new Error('it was written by a newer Nightfleet');
      await file.writer.exec(SETTINGS);
      if (version < TABLES_VERSION) await file.writer.exec(migrationFrom(version));
      // Some damage makes no statement fail, and would only hide rows.
      const isSound = await file.writer.prepare(question("SELECT quick_check = 'ok' FROM pragma_quick_check(1)"));
      if (!askJson(isSound)) throw new Error('database disk image is malformed');
      await file.writer.exec('PRAGMA busy_timeout = 0');
      return file;
    } catch (error) {
      await file.rollBack();
      file.close();
      throw error;
    }
  }

  ask<T>(query: Read, values: Values): T {
    const statement = this.reads.get(query) ?? this.reader.prepare(READS[query]);
    this.reads.delete(query);
    const answer = askJson<T>(statement, values);
    this.reads.set(query, statement);
    return answer;
  }

  /** One at a time. Resolves once the work is on the disk. */
  async transact<T>(work: (transaction: Transaction) => T): Promise<T> {
    try {
      this.writes ??= await this.prepareWrites();
      await this.begin();
      const outcome = work(this.writes);
      await this.writer.exec('COMMIT');
      return outcome;
    } catch (error) {
      this.writes = null;
      await this.rollBack();
      throw error;
    }
  }

  /** libsql lets go of the file only when its statements are collected, too late for its own last checkpoint. */
  async checkpoint(): Promise<void> {
    await this.writer.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  }

  close(): void {
    this.reads.clear();
    this.writes = null;
    this.reader.close();
    this.writer.close();
  }

  /** SQLite's own wait for a lock holds the connection, so freeing any old statement would stop the event loop. */
  private async begin(): Promise<void> {
    const giveUpAt = performance.now() + this.lockWaitMs;
    for (;;) {
      try {
        return void (await this.writer.exec('BEGIN IMMEDIATE'));
      } catch (error) {
        if (!isLocked(error) || performance.now() >= giveUpAt) throw error;
        await pause(LOCK_RETRY_MS);
      }
    }
  }

  /** It fails if the transaction never began, or SQLite has undone it already. */
  private async rollBack(): Promise<void> {
    await this.writer.exec('ROLLBACK').catch(() => {});
  }

  private async prepareWrites(): Promise<Transaction> {
    const prepared = {} as Record<Write, Database.Statement>;
    for (const [name, sql] of Object.entries(WRITES)) prepared[name as Write] = await this.writer.prepare(sql);
    return {
      run: (name, ...values) => prepared[name].run(values).changes,
      ask: (name, ...values) => askJson(prepared[name], values),
    };
  }
}
