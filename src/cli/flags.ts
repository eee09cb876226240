// Flags: reads a command's arguments, and turns whatever is wrong with them into a plain message.
// Takes the arguments and which flags exist; gives their values, or throws a `UsageError`.
import { parseArgs } from 'node:util';
import type { Result } from '../core/result';
import { LEVELS, type Level } from '../core/rules/commands';
import { listed, quoted } from '../core/text/grammar';

/** Something that the person at the terminal can put right. It is printed without a stack trace. */
export class UsageError extends Error {}

type Kinds = Record<string, 'string' | 'boolean'>;
export type Values<Known extends Kinds> = { [Name in keyof Known]?: Known[Name] extends 'string' ? string : boolean };

/** An address typed in the wrong place is repeated without its credentials. */
export const withoutPassword = (typed: string): string => typed.replace(/\/\/.*@/s, '//');

/** The flags, and up to `mostWords` arguments that are not flags. */
export function readFlags<const Known extends Kinds>(
  args: string[],
  known: Known,
  mostWords = 0,
): Values<Known> & { words: string[] } {
  const options = Object.fromEntries(Object.entries(known).map(([name, type]) => [name, { type }]));
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const kind = Object.hasOwn(known, token.name) ? known[token.name] : undefined;
    if (!kind) throw new UsageError(`There is no flag ${quoted(token.rawName)} here. See nightfleet --help.`);
    if (kind === 'string' && (!token.value || token.value.startsWith('--')))
      throw new UsageError(`${token.rawName} needs a value.`);
    if (kind === 'boolean' && token.value !== undefined) throw new UsageError(`${token.rawName} takes no value.`);
  }
  const extra = positionals[mostWords];
  if (extra !== undefined)
    throw new UsageError(`Did not expect ${quoted(withoutPassword(extra))}. See nightfleet --help.`);
  return { ...(values as Values<Known>), words: positionals };
}

export function wholeNumber(flag: string, typed: string | undefined, least: number, most: number): number {
  const number = typed && /^-?\d+$/.test(typed.trim()) ? Number(typed) : NaN;
  if (number >= least && number <= most) return number;
  throw new UsageError(
    `--${flag} needs a whole number from ${least} to ${most}${typed === undefined ? '' : `, not ${quoted(typed)}`}.`,
  );
}

export function levelNamed(typed: string | undefined): Level {
  const level = LEVELS.find((known) => known === typed?.trim().toLowerCase());
  if (level) return level;
  throw new UsageError(`--level needs ${listed(LEVELS, 'or')}${typed === undefined ? '' : `, not ${quoted(typed)}`}.`);
}

/** The seed asked for, or a fresh one. */
export function seedFrom(typed: string | undefined): number {
  const most = Number.MAX_SAFE_INTEGER;
  return typed === undefined ? Math.floor(Math.random() * 2 ** 32) : wholeNumber('seed', typed, -most, most);
}

/** A result's value; a refusal ends the command, with `where` in front of its message. */
export function orExit<T>(result: Result<T>, where: string): T {
  if (!result.ok) throw new UsageError(`${where}: ${result.message}`);
  return result.value;
}
