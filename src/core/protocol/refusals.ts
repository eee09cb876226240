// A refusal as it crosses the network: a code and its values, with the server's own wording beside them.

import * as v from 'valibot';
import { isRefusalCode, refusalFrom, type Refusal, type RefusalCode } from '../result';
import { words } from '../rules/schemas';
import { valuesNeeded } from '../text/refusals';

/** An answer, or the `data` of a refused connection. */
export const RefusalSchema = v.object({
  ok: v.literal(false),
  code: words,
  values: v.array(v.unknown()),
  message: words,
});

function wordedHere(code: string, values: readonly unknown[]): Refusal | null {
  if (!isRefusalCode(code) || values.length < valuesNeeded(code)) return null;
  try {
    const refusal = refusalFrom(code, values);
    return refusal.message ? refusal : null;
  } catch {
    return null;
  }
}

/** The page words a refusal itself. Where a later server's code or values mean nothing to it, the server's words stand. */
export function parseRefusal(data: unknown): Refusal | null {
  if (!v.is(RefusalSchema, data)) return null;
  const { code, values, message } = data;
  return wordedHere(code, values) ?? { ok: false, code: code as RefusalCode, values, message };
}
