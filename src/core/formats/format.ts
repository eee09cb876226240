// A stored format: its schema, and the migrations that bring each older version up to it.
// Takes unknown data; gives the value, or says that it is damaged or too new.
import * as v from 'valibot';
import { ok, refuse, type Result } from '../result';

/** Turns one version's data into the next one's. The data has not been checked yet. */
export type Migration = (data: Readonly<Record<string, unknown>>) => Record<string, unknown>;

export interface Format<T> {
  readonly schema: v.GenericSchema<unknown, T>;
  /** The first leads from version 1 to 2. */
  readonly migrations: readonly Migration[];
}

const Versioned = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export const versionOf = ({ migrations }: Format<unknown>): number => migrations.length + 1;

export const isOutdated = (format: Format<unknown>, data: unknown): boolean =>
  v.is(Versioned, data) && data.version < versionOf(format);

/** A value as it is written. */
export const withVersion = <T extends object>(format: Format<T>, value: T) => ({
  ...value,
  version: versionOf(format),
});

/** Data from a newer release is named as such, so that callers know to leave it alone. */
export function parseFormat<T>(format: Format<T>, data: unknown): Result<T> {
  if (!v.is(Versioned, data)) return refuse('damaged');
  if (data.version > versionOf(format)) return refuse('newer-version');
  const migrated = format.migrations
    .slice(data.version - 1)
    .reduce<Record<string, unknown>>((older, migrate) => migrate(older), data);
  const parsed = v.safeParse(format.schema, migrated, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : refuse('damaged');
}
