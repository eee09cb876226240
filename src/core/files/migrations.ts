// The versions of a file that people edit. Writing a file needs only these, and not the parser.
import type { Node } from 'jsonc-parser';

/**
 * Turns one version's syntax tree into the next one's, which has not been checked yet. A node that is moved or
 * renamed keeps its `offset`, so that a mistake is still named at the place where it was written.
 */
export type FileMigration = (root: Node) => Node;

/** The first migration leads from version 1 to 2. */
export const newestVersion = (migrations: readonly FileMigration[]): number => migrations.length + 1;
