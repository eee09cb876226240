// Store: all that the server asks of its database. Logs only grow; shelves hold named values that can change.
// A write is on the disk once its promise resolves, nothing expires by itself, and any call rejects while it fails.

/** How many logs `due` gives at a time. */
export const DUE_AT_ONCE = 20;

/** What `read` gives in place of the entries of a log that damage has made unreadable. */
export const LOST_ENTRY = 'lost';

export interface Change {
  readonly shelf: string;
  readonly field: string;
  /** The value that the field must have, `null` being none. Left out, any will do. */
  readonly from?: string | null;
  /** `null` removes the field. */
  readonly to: string | null;
}

export interface Store {
  /** Whether other processes may write to it too. */
  readonly isShared: boolean;
  /** Adds an entry only if the log has exactly `index` entries so far. The first says when the log is `due`. */
  append(log: string, index: number, entry: string, dueAt?: number): Promise<boolean>;
  read(log: string, from: number): Promise<string[]>;
  /** Makes all the changes or, if any field is not as expected, none. */
  write(changes: readonly Change[]): Promise<boolean>;
  list(shelf: string): Promise<Map<string, string>>;
  /** Some of the logs that are to be looked at for expiry by this reading of the match clock. */
  due(clock: number): Promise<string[]>;
  postpone(log: string, dueAt: number): Promise<void>;
  /** Deletes a log and these shelves, only if the log has exactly `length` entries. */
  forget(log: string, length: number, shelves: readonly string[]): Promise<boolean>;
  close(): Promise<void>;
}

/** The store failed in the middle of a task. Whoever asked for the task is told `store-down`. */
export class StoreDown extends Error {}

/** The store cannot be opened. The message is one line for the operator, with no password in it. */
export class StoreUnusable extends Error {}
