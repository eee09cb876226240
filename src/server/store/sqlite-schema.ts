// The tables of matches.db, the steps that bring an older file up to date, and the statements that use them.
import { DUE_AT_ONCE } from './store';

/**
 * The first makes version 1 of an empty file, and each further one the next version.
 * Entries lie in the order of arrival, so a commit fills few pages however many games it serves.
 */
const MIGRATIONS = [
  `CREATE TABLE IF NOT EXISTS entries (log TEXT, n INTEGER NOT NULL, written INTEGER, body TEXT, PRIMARY KEY (log, n));
   CREATE TABLE IF NOT EXISTS logs (log TEXT PRIMARY KEY, written INTEGER) WITHOUT ROWID;
   CREATE INDEX IF NOT EXISTS logs_by_age ON logs (written);
   CREATE TABLE IF NOT EXISTS shelves (shelf TEXT, field TEXT, written INTEGER, body TEXT, PRIMARY KEY (shelf, field)) WITHOUT ROWID;`,
  // Only the name changes, so that a damaged file still opens. The other `written` columns are no longer filled.
  'ALTER TABLE logs RENAME COLUMN written TO due;',
];

export const TABLES_VERSION = MIGRATIONS.length;

/** Turns a file of this version, an empty one being 0, into one of the newest. */
export const migrationFrom = (version: number): string =>
  `BEGIN IMMEDIATE; ${MIGRATIONS.slice(version).join('\n')} PRAGMA user_version = ${TABLES_VERSION}; COMMIT;`;

/**
 * Each question answers with one cell of JSON, because crossing into libsql for every row is slow.
 * The cell is bytes, because libsql ends the process on text that damage has made invalid UTF-8.
 */
export const question = (select: string): string => `SELECT CAST((${select}) AS BLOB)`;

export const READS = {
  read: question(`SELECT json_group_array(CAST(body AS TEXT))
                  FROM (SELECT body FROM entries WHERE log = ? AND n >= ? ORDER BY n)`),
  list: question('SELECT json_group_array(json_array(field, CAST(body AS TEXT))) FROM shelves WHERE shelf = ?'),
  due: question(`SELECT json_group_array(CAST(log AS TEXT))
                 FROM (SELECT log FROM logs WHERE due <= ? LIMIT ${DUE_AT_ONCE})`),
};

/** These run inside a transaction, the two questions included. */
export const WRITES = {
  // A taken place breaks the primary key, and a gap breaks NOT NULL.
  append: `INSERT OR IGNORE INTO entries (log, n, body)
           VALUES (?1, iif(?2 = 0 OR EXISTS (SELECT 1 FROM entries WHERE log = ?1 AND n = ?2 - 1), ?2, NULL), ?3)`,
  addLog: 'INSERT OR REPLACE INTO logs VALUES (?, ?)',
  postpone: 'UPDATE logs SET due = ?2 WHERE log = ?1',
  length: question('SELECT count(*) FROM entries WHERE log = ?'),
  get: question('SELECT json_quote((SELECT body FROM shelves WHERE shelf = ? AND field = ?))'),
  put: 'INSERT OR REPLACE INTO shelves (shelf, field, body) VALUES (?, ?, ?)',
  remove: 'DELETE FROM shelves WHERE shelf = ? AND field = ?',
  dropEntries: 'DELETE FROM entries WHERE log = ?',
  dropLog: 'DELETE FROM logs WHERE log = ?',
  dropShelf: 'DELETE FROM shelves WHERE shelf = ?',
};
