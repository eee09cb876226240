// Finds the JSON Patch (RFC 6902) between two JSON values. It runs for every viewer at every move, so it skips
// whatever is identical.

import { compileJSONPointerProp } from 'immutable-json-patch';

export type Operation =
  | { readonly op: 'add' | 'replace'; readonly path: string; readonly value: unknown }
  | { readonly op: 'remove'; readonly path: string };

type Fields = Readonly<Record<string, unknown>>;

const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Skips equal items. A loop that only ever sees strings is compiled to compare them about twice as fast. */
function nextDifference(was: readonly unknown[], now: readonly unknown[], from: number): number {
  let index = from;
  while (index < now.length && index < was.length && was[index] === now[index]) index++;
  return index;
}

/** Nearly every key needs no escaping, and testing for that is much quicker than escaping. */
const step = (key: string | number): string =>
  typeof key === 'string' && /[~/]/.test(key) ? compileJSONPointerProp(key) : `/${key}`;

function compare(patch: Operation[], path: string, was: unknown, now: unknown): void {
  if (was === undefined) patch.push({ op: 'add', path, value: now });
  else if (now === undefined) patch.push({ op: 'remove', path });
  else if (Array.isArray(was) && Array.isArray(now) && now.length >= was.length) {
    const areStrings = typeof now[0] === 'string';
    for (let index = 0; index < now.length; index++) {
      if (areStrings) index = nextDifference(was, now, index);
      if (was[index] !== now[index]) compare(patch, path + step(index), was[index], now[index]);
    }
  } else if (isRecord(was) && isRecord(now)) {
    for (const key in was) if (was[key] !== now[key]) compare(patch, path + step(key), was[key], now[key]);
    for (const key in now)
      if (!(key in was) && now[key] !== undefined) compare(patch, path + step(key), undefined, now[key]);
  } else patch.push({ op: 'replace', path, value: now });
}

/** As in JSON, a field that is `undefined` counts as absent. A list that shrinks is replaced whole. */
export function diffJson(before: unknown, after: unknown): Operation[] {
  const patch: Operation[] = [];
  if (before !== after) compare(patch, '', before, after);
  return patch;
}
