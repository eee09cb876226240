// Store: all that the server asks of its database. Logs only grow; shelves hold named values that can change.
// Takes text; gives it back. A write is safe once its promise resolves, and any call rejects while the store fails.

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
  /** Adds an entry only if the log has exactly `index` entries so far. */
  append(log: string, index: number, entry: string): Promise<boolean>;
  read(log: string, from: number): Promise<string[]>;
  /** Makes all the changes or, if any field is not as expected, none. */
  write(changes: readonly Change[]): Promise<boolean>;
  list(shelf: string): Promise<Map<string, string>>;
  /** Forgets the logs and shelves that have not been written to for as long as the store keeps things. */
  sweep(): Promise<void>;
  close(): Promise<void>;
}

/** The store failed in the middle of a task. Whoever asked for the task is told `store-down`. */
export class StoreDown extends Error {}

/** The store cannot be opened. The message is one line for the operator, with no password in it. */
export class StoreUnusable extends Error {}
