// Random: seeded streams of chance, so that a seed gives the same game on any machine.
// Takes a seed and a stream's name; gives a function like Math.random, and helpers that draw from it.

/** Draws a number from 0 up to, but never, 1. */
export type Random = () => number;

/** Folds text into 32 bits; each salt gives an unrelated hash. */
function hash(text: string, salt: number): number {
  let value = Math.imul(salt, 0x9e3779b9);
  for (let at = 0; at < text.length; at++) {
    value = Math.imul(value ^ text.charCodeAt(at), 0x85ebca6b);
    value ^= value >>> 15;
  }
  return value;
}

/** A small fast counting generator (SFC32). Drawing from one stream never disturbs another. */
export function createRandom(seed: string | number, stream = ''): Random {
  const name = `${seed}/${stream}`;
  let [a, b, c, counter] = [hash(name, 1), hash(name, 2), hash(name, 3), hash(name, 4)];
  const next = () => {
    const drawn = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + drawn) | 0;
    return (drawn >>> 0) / 2 ** 32;
  };
  for (let warmUp = 0; warmUp < 12; warmUp++) next();
  return next;
}

/** A whole number from 0 to `count - 1`. */
export function below(count: number, random: Random): number {
  return Math.floor(random() * count);
}

/** One of the items, each equally likely. */
export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[below(items.length, random)];
  if (item === undefined) throw new RangeError('Nothing to pick from');
  return item;
}

/** The items in an order of which each is equally likely. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(below(rest.length, random), 1));
}
