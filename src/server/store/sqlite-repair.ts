// Repairs a damaged matches.db by copying all that can be read into a new file. The damaged file is kept beside it.
// A match that lacks any entry is marked as lost, so that it is refused and never taken up at an earlier move.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import AsyncDatabase from 'libsql/promise';
import { messageOf } from '../log';
import { createPrivate, DATABASE_FILE, replaceDatabase } from './data-folder';
import { askJson } from './sqlite-file';
import { migrationFrom, question } from './sqlite-schema';
import { LOST_ENTRY } from './store';

export const isDamage = (error: unknown): boolean =>
  /disk image is malformed|malformed database schema|not a database/.test(messageOf(error));

const quote = (text: string) => `'${text.replaceAll("'", "''")}'`;
const COPY_ENTRIES = 'INSERT OR IGNORE INTO fresh.entries (log, n, body) SELECT log, n, body FROM damaged.entries';
/** This reads the index alone, which knows of entries that the table has lost. */
const MARK_MISSING = `INSERT OR IGNORE INTO fresh.entries (log, n, body) SELECT log, n, ${quote(LOST_ENTRY)} FROM damaged.entries`;
const COUNT_LOST = question(`SELECT count(DISTINCT log) FROM fresh.entries WHERE body = ${quote(LOST_ENTRY)}`);

/** Says whether it could be done. Any failure other than damage, such as a full disk, ends the repair. */
async function attempt(database: AsyncDatabase, sql: string): Promise<boolean> {
  try {
    await database.exec(sql);
    return true;
  } catch (error) {
    if (!isDamage(error)) throw error;
    return false;
  }
}

/** The index leads past the table's bad pages, one log at a time. */
async function copyEachLog(database: AsyncDatabase): Promise<void> {
  const isListed = await Promise.all(
    ['logs', 'entries'].map((table) =>
      attempt(database, `INSERT OR IGNORE INTO fresh.logs SELECT log, 0 FROM damaged.${table}`),
    ),
  );
  if (!isListed.includes(true)) throw new Error('the list of its matches cannot be read');
  const logs = await database.prepare(question('SELECT json_group_array(CAST(log AS TEXT)) FROM fresh.logs'));
  for (const log of askJson<string[]>(logs)) {
    if (await attempt(database, `${COPY_ENTRIES} WHERE log = ${quote(log)}`)) continue;
    await database.exec(`INSERT INTO fresh.entries (log, n, body) VALUES (${quote(log)}, 0, ${quote(LOST_ENTRY)})`);
  }
}

async function copyReadable(damaged: string, fresh: string): Promise<number> {
  const tables = new AsyncDatabase(fresh, {});
  await tables.exec(migrationFrom(0)).finally(() => tables.close());
  const database = new AsyncDatabase(':memory:', {});
  try {
    await database.exec(`ATTACH ${quote(damaged)} AS damaged; ATTACH ${quote(fresh)} AS fresh;
                         PRAGMA fresh.synchronous = OFF; PRAGMA fresh.journal_mode = MEMORY;`);
    if (await attempt(database, `${COPY_ENTRIES} NOT INDEXED`)) await attempt(database, MARK_MISSING);
    else await copyEachLog(database);
    await database.exec('INSERT OR IGNORE INTO fresh.logs SELECT DISTINCT log, 0 FROM fresh.entries');
    // No move is on a shelf, and play goes on without what is.
    await attempt(database, 'INSERT OR IGNORE INTO fresh.shelves SELECT shelf, field, NULL, body FROM damaged.shelves');
    const lost = askJson<number>(await database.prepare(COUNT_LOST));
    await database.exec('DETACH damaged; DETACH fresh');
    return lost;
  } finally {
    database.close();
  }
}

/** Gives the number of matches lost, and where the damaged file now is. */
export async function repairDatabase(folder: string): Promise<{ lost: number; damagedFile: string | null }> {
  const fresh = join(folder, 'matches.repairing.db');
  try {
    rmSync(fresh, { force: true });
    createPrivate(fresh);
    const lost = await copyReadable(join(folder, DATABASE_FILE), fresh);
    return { lost, damagedFile: replaceDatabase(folder, fresh) };
  } catch (error) {
    rmSync(fresh, { force: true });
    throw new Error(`${DATABASE_FILE} is damaged and cannot be repaired (${messageOf(error)})`);
  }
}
