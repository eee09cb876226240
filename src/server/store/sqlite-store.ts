// The store of a single process. All writes that come during one commit share the next, and so one sync of the disk.
// A call that meets damage has the file repaired, and is then made again.
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { messageOf, type Log } from '../log';
import { SerialQueue } from '../serial-queue';
import { DATABASE_FILE, finishReplacing, lockFolder } from './data-folder';
import { SqliteFile, type Read, type Transaction, type Values } from './sqlite-file';
import { isDamage, repairDatabase } from './sqlite-repair';
import { StoreUnusable, type Change, type Store } from './store';

const REPAIR_RETRY_MS = 10_000;
const ANSWERS_PER_SLICE = 50;

interface Write {
  readonly work: (transaction: Transaction) => boolean;
  readonly resolve: (outcome: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Between slices the event loop takes in new moves, so the disk syncs the next commit while this one is answered. */
async function answerInSlices(writes: readonly Write[], outcomes: readonly boolean[]): Promise<void> {
  for (const [index, { resolve }] of writes.entries()) {
    if (index && index % ANSWERS_PER_SLICE === 0) await nextTurn();
    resolve(outcomes[index] === true);
  }
}

export class SqliteStore implements Store {
  readonly isShared = false;
  /** Commits and repairs. */
  private readonly tasks = new SerialQueue();
  private readonly answers = new SerialQueue();
  private waiting: Write[] = [];
  private failedRepair: { at: number; error: unknown } | null = null;
  private isClosed = false;

  /** `file` is `null` from when damage is found until it is repaired. */
  private constructor(
    private file: SqliteFile | null,
    private readonly reopen: () => Promise<SqliteFile>,
    private readonly lock: { close(): void },
  ) {}

  /** `lockWaitMs` is how long a commit waits for another program's lock. */
  static async open(folder: string, lockWaitMs: number, log: Log): Promise<SqliteStore> {
    const open = () => SqliteFile.open(join(folder, DATABASE_FILE), lockWaitMs);
    async function repairAndOpen(): Promise<SqliteFile> {
      if (!finishReplacing(folder)) log('error', 'store-repaired', await repairDatabase(folder));
      return open();
    }
    let lock: { close(): void } | undefined;
    try {
      lock = lockFolder(folder);
      finishReplacing(folder);
      const file = await open().catch((error: unknown) => (isDamage(error) ? repairAndOpen() : Promise.reject(error)));
      return new SqliteStore(file, repairAndOpen, lock);
    } catch (error) {
      lock?.close();
      if (error instanceof StoreUnusable) throw error;
      const advice = isDamage(error) ? 'Restore a backup, or choose another folder' : 'Choose another';
      throw new StoreUnusable(`Cannot keep matches in ${folder}: ${messageOf(error)}. ${advice} with --data.`);
    }
  }

  append(log: string, index: number, entry: string, dueAt = 0): Promise<boolean> {
    return this.inNextCommit(({ run }) => {
      const isAdded = run('append', log, index, entry) > 0;
      if (isAdded && index === 0) run('addLog', log, dueAt);
      return isAdded;
    });
  }

  read(log: string, from: number): Promise<string[]> {
    return this.ask('read', log, from);
  }

  write(changes: readonly Change[]): Promise<boolean> {
    return this.inNextCommit(({ run, ask }) => {
      if (changes.some(({ shelf, field, from }) => from !== undefined && ask('get', shelf, field) !== from))
        return false;
      for (const { shelf, field, to } of changes) {
        if (to === null) run('remove', shelf, field);
        else run('put', shelf, field, to);
      }
      return true;
    });
  }

  async list(shelf: string): Promise<Map<string, string>> {
    return new Map(await this.ask<[string, string][]>('list', shelf));
  }

  due(clock: number): Promise<string[]> {
    return this.ask('due', clock);
  }

  async postpone(log: string, dueAt: number): Promise<void> {
    await this.inNextCommit(({ run }) => run('postpone', log, dueAt) > 0);
  }

  forget(log: string, length: number, shelves: readonly string[]): Promise<boolean> {
    return this.inNextCommit(({ run, ask }) => {
      if (ask('length', log) !== length) return false;
      run('dropEntries', log);
      run('dropLog', log);
      for (const shelf of shelves) run('dropShelf', shelf);
      return true;
    });
  }

  close(): Promise<void> {
    return this.tasks.run(async () => {
      if (this.isClosed) return;
      const { file } = this;
      [this.isClosed, this.file] = [true, null];
      try {
        await file?.checkpoint();
      } finally {
        file?.close();
        this.lock.close();
      }
    });
  }

  private async ask<T>(query: Read, ...values: Values): Promise<T> {
    try {
      if (this.file) return this.file.ask<T>(query, values);
    } catch (error) {
      if (!isDamage(error)) throw error;
    }
    return this.tasks.run(() => this.withSoundFile((file) => file.ask<T>(query, values)));
  }

  private inNextCommit(work: Write['work']): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ work, resolve, reject }) === 1) void this.tasks.run(() => this.commit());
    });
  }

  private async commit(): Promise<void> {
    // The writes are taken only once the lock is held, so that as many as possible share the commit.
    let taken: Write[] | undefined;
    const take = () => (taken ??= this.waiting.splice(0));
    try {
      const outcomes = await this.withSoundFile((file) =>
        file.transact((transaction) => take().map(({ work }) => work(transaction))),
      );
      void this.answers.run(() => answerInSlices(take(), outcomes));
    } catch (error) {
      for (const { reject } of take()) reject(error);
    }
  }

  /** Call it inside `enqueue`. */
  private async withSoundFile<T>(task: (file: SqliteFile) => T | Promise<T>): Promise<T> {
    if (this.isClosed) throw new Error('The store is closed');
    try {
      if (this.file) return await task(this.file);
    } catch (error) {
      if (!isDamage(error)) throw error;
      this.file?.close();
      this.file = null;
    }
    this.file = await this.repair();
    return task(this.file);
  }

  private async repair(): Promise<SqliteFile> {
    const { failedRepair } = this;
    if (failedRepair && performance.now() - failedRepair.at < REPAIR_RETRY_MS) throw failedRepair.error;
    try {
      return await this.reopen();
    } catch (error) {
      this.failedRepair = { at: performance.now(), error };
      throw error;
    }
  }
}
