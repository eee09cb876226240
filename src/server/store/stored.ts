// Stored: reads the JSON that the server has put in its store, trusting nothing.
// Takes a schema and text; gives the value, or `null` for what is missing, damaged or of another version.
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
