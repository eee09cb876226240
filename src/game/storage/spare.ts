// The entries that localStorage holds while IndexedDB fails, and how they are merged back later.
import * as v from 'valibot';
import { ok, type Result } from '../../core/result';
import type { Edit } from './write-queue';

/** Makes one value of a key's two: the main backend's, and one that was built up from nothing in the spare. */
export type Merge = (main: unknown, spare: unknown) => Result<unknown>;

/**
 * Where the main value was known, the spare holds it as `base`, with the `value` that it has become. Only that can
 * tell of something taken away. `alone` is what the same changes make of nothing, to merge if `base` has changed too.
 */
const BasedSchema = v.object({ base: v.unknown(), value: v.unknown(), alone: v.unknown() });
export type Based = v.InferOutput<typeof BasedSchema>;

export const isBased = (found: unknown): found is Based => v.is(BasedSchema, found) && 'base' in found;

/** The edit that moves what was found in the spare to the main backend. */
export function adoption(found: unknown, merge: Merge): Edit {
  return (stored) => {
    if (!isBased(found)) return stored === null ? ok(found) : merge(stored, found);
    if (stored === null || JSON.stringify(stored) === JSON.stringify(found.base)) return ok(found.value);
    return found.alone === null ? ok(stored) : merge(stored, found.alone);
  };
}
