// Lists: small helpers for arrays that the language lacks.
// Takes arrays and numbers; gives items, sums and indexes.

/** The item at an index that must exist. A miss is a bug, so it throws. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

/** The numbers from 0 to `count - 1`. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** All the numbers added up. */
export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** An index that has run off one end comes back at the other. */
export function wrap(index: number, count: number): number {
  return ((index % count) + count) % count;
}

/** The nearest number from `least` to `most`. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The option `steps` places after the current one, going round. */
export function cycle<T>(options: readonly T[], current: T, steps: number): T {
  return at(options, wrap(options.indexOf(current) + steps, options.length));
}

/** The places of the items that score highest. Each later score only breaks the ties of those before it. */
export function leaders<T>(items: readonly T[], scoresOf: (item: T) => readonly number[]): number[] {
  const scores = items.map(scoresOf);
  return (scores[0] ?? []).reduce((places, _, rank) => {
    const best = Math.max(...places.map((place) => at(at(scores, place), rank)));
    return places.filter((place) => at(scores, place)[rank] === best);
  }, range(items.length));
}

/** A list of distinct items with this one in it, or not. */
export function withItem<T>(items: readonly T[], item: T, isIn: boolean): T[] {
  return [...items.filter((other) => other !== item), ...(isIn ? [item] : [])];
}
