// Seeded generators of bad input: valid text, bytes or data, with something done to it.
import fc from 'fast-check';
import { expect } from 'vitest';
import { isRefusalCode } from '../../src/core/result';

export const holdsLater = (arbitrary, check, numRuns) =>
  fc.assert(
    fc.asyncProperty(arbitrary, async (value) => void (await check(value))),
    { seed: 1906, numRuns },
  );

export function expectValueOrNamedRefusal(result) {
  if (result.ok) return;
  expect(isRefusalCode(result.code), result.code).toBe(true);
  expect(result.message).toMatch(/\p{L}{2}/u);
  expect(result.message).not.toMatch(/\bundefined\b|\bNaN\b|\[object /);
}

const scrap = fc.oneof(
  fc.string({ maxLength: 6 }),
  fc.string({ unit: 'binary', maxLength: 3 }),
  fc.constantFrom('0', '-1', '1e999', '9'.repeat(400), 'Z'.repeat(400), '\ud800', '\0', '%', '-', ' ', 'A1', '１'),
);

/** The text with up to three stretches replaced. */
export const mutatedText = (valid) =>
  fc
    .array(fc.tuple(fc.nat(valid.length), fc.nat(8), scrap), { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((text, [at, cut, pasted]) => text.slice(0, at) + pasted + text.slice(at + cut), valid),
    );

const isBranch = (value) => typeof value === 'object' && value !== null;

function pathsIn(value, path = []) {
  const below = isBranch(value) ? Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key])) : [];
  return [path, ...below];
}

function changed(value, [key, ...rest], change) {
  if (key === undefined) return change(value);
  const next = changed(value[key], rest, change);
  return Array.isArray(value) ? value.with(key, next) : { ...value, [key]: next };
}

/** Changes that keep a value's type get past a schema, and so test what lies behind it. */
const nudge = (by) => (value) => {
  if (Array.isArray(value)) return by > 0 ? [...value, ...value.slice(-by)] : value.slice(0, by);
  if (typeof value === 'number') return value + by;
  return typeof value === 'boolean' ? !value : typeof value === 'string' ? value.slice(0, by) : null;
};
const change = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(-1, 0, 0.5, 1, 2, 3, 50).map(nudge) },
  fc
    .oneof(fc.constantFrom(undefined, null, -1, 1e300, '', '__proto__', [], {}), fc.jsonValue({ maxDepth: 1 }))
    .map((other) => () => other),
);

/** The data with one part changed. Every kind of field is as likely as any other, however long the lists. */
export function mutatedData(valid) {
  const kinds = new Map();
  for (const path of pathsIn(valid)) {
    const kind = path.join().replace(/\b\d+\b/g, '');
    kinds.set(kind, [...(kinds.get(kind) ?? []), path]);
  }
  const path = fc.oneof(...[...kinds.values()].map((paths) => fc.constantFrom(...paths)));
  return fc.noShrink(fc.noBias(fc.tuple(path, change))).map((edit) => changed(valid, ...edit));
}
