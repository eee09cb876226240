// The flags that several commands share, and the parsers that refuse a wrong value in a plain message.
import { Option } from '@commander-js/extra-typings';
import type { Result } from '../core/result';
import { LEVELS, type Level } from '../core/rules/commands';
import { eitherOf } from '../core/text';
import { quoted } from './words';

/** Something that the person at the terminal can put right. It is printed without a stack trace. */
export class UsageError extends Error {}

/** An address typed in the wrong place is repeated without its credentials. */
export const withoutPassword = (typed: string): string => typed.replace(/\/\/.*@/s, '//');

export const mistake = (what: string, needs: string, typed: string): UsageError =>
  new UsageError(`${what} needs ${needs}, not ${quoted(withoutPassword(typed))}.`);

/** Commander would take the next flag, or an unset variable's empty text, for the value. */
export const text = (flag: string) => (typed: string) => {
  if (!typed || typed.startsWith('--')) throw new UsageError(`${flag} needs a value.`);
  return typed;
};

export const wholeNumber = (flag: string, least: number, most: number) => (typed: string) => {
  const number = /^-?\d+$/.test(typed.trim()) ? Number(typed) : NaN;
  if (number >= least && number <= most) return number;
  throw mistake(flag, `a whole number from ${least} to ${most}`, typed);
};

export const levelNamed =
  (what: string) =>
  (typed: string): Level => {
    const level = LEVELS.find((known) => known === typed.trim().toLowerCase());
    if (level) return level;
    throw mistake(what, eitherOf(LEVELS), typed);
  };

export const levelFlag = () =>
  new Option('--level <L>', eitherOf(LEVELS)).argParser(levelNamed('--level')).makeOptionMandatory();

export const seedFlag = () =>
  new Option('--seed <N>', 'repeats an earlier run')
    .argParser(wholeNumber('--seed', -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER))
    .default(Math.floor(Math.random() * 2 ** 32), 'a new one');

/** A result's value; a refusal ends the command, with `where` in front of its message. */
export function orExit<T>(result: Result<T>, where: string): T {
  if (!result.ok) throw new UsageError(`${where}: ${result.message}`);
  return result.value;
}
