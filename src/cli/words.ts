// The command line speaks only English.
import { excerpt } from '../core/text';

/** `1 game`, `2 games`. */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

export const quoted = (typed: string): string => `"${excerpt(typed)}"`;
