// Writes and reads the lines of a match's log, and tells a line from a newer release from a damaged one.
import * as v from 'valibot';
import { parseFormat, withVersion, type Format } from '../../core/formats/format';
import { refuse, type Result } from '../../core/result';
import { parseStored } from '../store/stored';

/** Version 1 gave a version to the first line alone. */
const LineSchema = v.looseObject({ version: v.optional(v.number(), 1) });

/** A later release may add a kind of entry or of command without raising the version. */
function hasUnknownKind({ schema }: Format<unknown>, line: unknown): boolean {
  const { issues = [] } = v.safeParse(schema, line);
  return issues.some(({ type, input }) => type === 'variant' && typeof input === 'string');
}

export const writeLine = <T extends object>(format: Format<T>, value: T): string =>
  JSON.stringify(withVersion(format, value));

export function parseLine<T>(format: Format<T>, text: string): Result<T> {
  const line = parseStored(LineSchema, text);
  const parsed = parseFormat(format, line);
  if (parsed.ok) return parsed;
  return refuse(parsed.code === 'newer-version' || hasUnknownKind(format, line) ? 'newer-match' : 'unreadable-match');
}
