// Grammar: plurals, lists and quotations for the catalogue.
// Takes counts and words; gives English phrases.

const LONGEST_QUOTE = 40;

/** `1 missile`, `2 missiles`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count < 1000 ? count : count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** `a, b and c`. */
export function listed(items: readonly string[], joiner = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** What somebody typed, cut short and with nothing in it that could steer a terminal. */
export function quoted(typed: string): string {
  const letters = Array.from(typed.slice(0, LONGEST_QUOTE * 4).replace(/\p{Cc}/gu, ' '));
  return `"${letters.slice(0, LONGEST_QUOTE).join('')}${letters.length > LONGEST_QUOTE ? '…' : ''}"`;
}

/** Time left, as a clock shows it: `1:05`. */
export function minutes(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
