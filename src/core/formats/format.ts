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

/** As the message of a schema's issue, it says that the data is newer and not damaged. */
export const NEWER = 'newer-version';

/** Data that has no version of its own, though parts of it may. */
export function parseShape<T>(schema: v.GenericSchema<unknown, T>, data: unknown): Result<T> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  return refuse(parsed.issues[0].message === NEWER ? NEWER : 'damaged');
}

/** The schema of any known version of a format, which gives the newest. It can be a part of another schema. */
export function schemaOf<T>(format: Format<T>): v.GenericSchema<unknown, T> {
  const migrated = (data: v.InferOutput<typeof Versioned>): unknown => ({
    ...format.migrations
      .slice(data.version - 1)
      .reduce<Record<string, unknown>>((older, migrate) => migrate(older), data),
    version: versionOf(format),
  });
  const isKnown = (data: v.InferOutput<typeof Versioned>) => data.version <= versionOf(format);
  return v.pipe(Versioned, v.check(isKnown, NEWER), v.transform(migrated), format.schema);
}

/** Data from a newer release is named as such, so that callers know to leave it alone. */
export function parseFormat<T>(format: Format<T>, data: unknown): Result<T> {
  const isNewest = v.is(Versioned, data) && data.version === versionOf(format);
  return parseShape(isNewest ? format.schema : schemaOf(format), data);
}

/** For a migration: edits each item of what should be a list, and leaves anything else for the schema to refuse. */
export const eachOf = (list: unknown, edit: (item: unknown) => unknown): unknown =>
  Array.isArray(list) ? list.map(edit) : list;

/** For a migration: edits one field of what should be an object. */
export const withField = (data: unknown, name: string, edit: (field: unknown) => unknown): unknown =>
  v.is(v.looseObject({}), data) && name in data ? { ...data, [name]: edit(data[name]) } : data;
