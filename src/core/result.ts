// Result: an expected failure is a value with a code and a message for the player, never an exception.
// Takes a value, or a refusal's code and details; gives a tagged result.
import { refusals } from './text/refusals';

type Refusals = typeof refusals;
export type RefusalCode = keyof Refusals;

export interface Refusal {
  readonly ok: false;
  readonly code: RefusalCode;
  readonly message: string;
}

export type Result<T = void> = { readonly ok: true; readonly value: T } | Refusal;

/** Success with nothing to give. */
export const done: Result = { ok: true, value: undefined };

/** Success with a value. */
export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

/** A refusal, worded by the catalogue. */
export function refuse<Code extends RefusalCode>(code: Code, ...details: Parameters<Refusals[Code]>): Refusal {
  const word = refusals[code] as (...details: unknown[]) => string;
  return { ok: false, code, message: word(...details) };
}

/** The value of a result that only a bug could make a refusal. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}
