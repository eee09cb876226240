// SQLite file: opens the database in a data folder, and keeps other servers out of that folder.
// Takes the folder; gives the database with its tables made, or throws `StoreUnusable`.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { messageOf } from '../log';
import { StoreUnusable } from './store';

export const DATABASE_FILE = 'matches.db';
const LOCK_FILE = 'server.lock';
const TABLES_VERSION = 1;

/** A commit reaches the system before it is answered, and the disk at the next checkpoint. */
const SETTINGS = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA cache_size = -32000;
  PRAGMA wal_autocheckpoint = 10000;`;

/**
 * Entries lie in the order of arrival, so a commit fills few pages however many games it serves.
 * `logs.written` is brought up to date only by a sweep, which spares every move a second write.
 */
const TABLES = `
  CREATE TABLE IF NOT EXISTS entries (log TEXT, n INTEGER NOT NULL, written INTEGER, body TEXT, PRIMARY KEY (log, n));
  CREATE TABLE IF NOT EXISTS logs (log TEXT PRIMARY KEY, written INTEGER) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS logs_by_age ON logs (written);
  CREATE TABLE IF NOT EXISTS shelves (shelf TEXT, field TEXT, written INTEGER, body TEXT, PRIMARY KEY (shelf, field)) WITHOUT ROWID;
  PRAGMA user_version = ${TABLES_VERSION};`;

export interface SqliteFile {
  readonly database: Database.Database;
  close(): void;
}

/** The lock is the system's own, so it goes with a killed process. It is on a file apart, so backups can read. */
function lock(folder: string): Database.Database {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const held = new Database(join(folder, LOCK_FILE));
  try {
    held.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return held;
  } catch (error) {
    held.close();
    if (!messageOf(error).includes('locked')) throw error;
    throw new StoreUnusable(
      `The data folder ${folder} is already in use by another Nightfleet. Give this one its own --data, or give both --redis.`,
    );
  }
}

function openTables(folder: string): Database.Database {
  const database = new Database(join(folder, DATABASE_FILE));
  const [version] = database.prepare('PRAGMA user_version').raw().get() as [number];
  if (version > TABLES_VERSION) throw new Error('it was written by a newer Nightfleet');
  database.exec(SETTINGS + TABLES);
  return database;
}

export function openSqliteFile(folder: string): SqliteFile {
  let held: Database.Database | undefined;
  try {
    held = lock(folder);
    const database = openTables(folder);
    const close = () => {
      try {
        // libsql lets go of the file only when its statements are collected, too late for its own checkpoint.
        database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      } finally {
        database.close();
        held?.close();
      }
    };
    return { database, close };
  } catch (error) {
    held?.close();
    if (error instanceof StoreUnusable) throw error;
    throw new StoreUnusable(`Cannot keep matches in ${folder}: ${messageOf(error)}. Choose another with --data.`);
  }
}
