// Versioned: every stored format carries its version, and is parsed with a schema on the way in.
// Takes unknown data, the newest known version and a schema; gives the value, or says it is damaged or too new.
import * as v from 'valibot';
import { ok, refuse, type Result } from './result';

const Versioned = v.object({ version: v.number() });

/** Data from a newer release is named as such, so that callers know to leave it alone. */
export function parseVersioned<Schema extends v.GenericSchema>(
  data: unknown,
  newest: number,
  schema: Schema,
): Result<v.InferOutput<Schema>> {
  if (!v.is(Versioned, data)) return refuse('damaged');
  if (data.version > newest) return refuse('newer-version');
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : refuse('damaged');
}
