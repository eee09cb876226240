// Finds the JSON Patch (RFC 6902) between two JSON values. It runs for every viewer at every move, so it skips
// whatever is identical and spells a path out only where something has changed.

import { compileJSONPointer } from 'immutable-json-patch';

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

/** As in JSON, a field that is `undefined` counts as absent. A list that shrinks is replaced whole. */
export function diffJson(before: unknown, after: unknown): Operation[] {
  const patch: Operation[] = [];
  const keys: (string | number)[] = [];
  const path = () => compileJSONPointer(keys.map(String));

  function compareAt(key: string | number, was: unknown, now: unknown): void {
    keys.push(key);
    if (was === undefined) patch.push({ op: 'add', path: path(), value: now });
    else if (now === undefined) patch.push({ op: 'remove', path: path() });
    else compare(was, now);
    keys.pop();
  }

  function compare(was: unknown, now: unknown): void {
    if (Array.isArray(was) && Array.isArray(now) && now.length >= was.length) {
      const areStrings = typeof now[0] === 'string';
      for (let index = 0; index < now.length; index++) {
        if (areStrings) index = nextDifference(was, now, index);
        if (was[index] !== now[index]) compareAt(index, was[index], now[index]);
      }
    } else if (isRecord(was) && isRecord(now)) {
      for (const key in was) if (was[key] !== now[key]) compareAt(key, was[key], now[key]);
      for (const key in now) if (!(key in was) && now[key] !== undefined) compareAt(key, undefined, now[key]);
    } else patch.push({ op: 'replace', path: path(), value: now });
  }

  if (before !== after) compare(before, after);
  return patch;
}
