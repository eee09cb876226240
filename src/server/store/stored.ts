// Parses JSON from the store against a schema. Gives `null` for what is missing or does not fit.
import * as v from 'valibot';

export function parseStored<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string | undefined,
): v.InferOutput<Schema> | null {
  if (text === undefined) return null;
  try {
    return v.parse(schema, JSON.parse(text), { abortEarly: true });
  } catch {
    return null;
  }
}
