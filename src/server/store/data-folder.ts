// The --data folder: keeps other servers out of it and other users out of its files, and swaps in a repaired database.
import { chmodSync, closeSync, existsSync, fsyncSync, mkdirSync, openSync } from 'node:fs';
import { renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { messageOf } from '../log';
import { StoreUnusable } from './store';

export const DATABASE_FILE = 'matches.db';
const LOCK_FILE = 'server.lock';
/** A repaired database gets this name once it is whole and on the disk. */
const REPAIRED_FILE = 'matches.repaired.db';
const OWNER_ONLY = 0o600;

/** SQLite gives the files that it makes beside a database the database's own mode. */
export function createPrivate(path: string): void {
  // An existing file is never opened here: closing it would drop all of this process's locks on it.
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: OWNER_ONLY });
  for (const file of [path, `${path}-wal`, `${path}-shm`])
    if (existsSync(file) && statSync(file).mode & 0o077) chmodSync(file, OWNER_ONLY);
}

/** The lock is the system's own, so it goes with a killed process. It is on a file apart, so backups can read. */
export function lockFolder(folder: string): { close(): void } {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  createPrivate(join(folder, LOCK_FILE));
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

/** Puts this file in the database's place. Gives the name under which the damaged one is kept. */
export function replaceDatabase(folder: string, repaired: string): string | null {
  const file = openSync(repaired, 'r+');
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
  renameSync(repaired, join(folder, REPAIRED_FILE));
  return finishReplacing(folder);
}

/** Can be cut short at any step and run again, so every start runs it. `null` if there was nothing to do. */
export function finishReplacing(folder: string): string | null {
  const [repaired, database] = [join(folder, REPAIRED_FILE), join(folder, DATABASE_FILE)];
  if (!existsSync(repaired)) return null;
  let number = 1;
  while (existsSync(join(folder, `matches.damaged-${number}.db`))) number++;
  const damaged = join(folder, `matches.damaged-${number}.db`);
  rmSync(`${database}-shm`, { force: true });
  for (const suffix of ['-wal', '']) if (existsSync(database + suffix)) renameSync(database + suffix, damaged + suffix);
  renameSync(repaired, database);
  return damaged;
}
