// An expected failure is a value, never an exception. It is a code with values, and is put into words when it is read.
import { text } from './text';
import { wordRefusal, type RefusalCode, type RefusalValues } from './text/refusals';

export type { RefusalCode };

export interface Refusal {
  readonly ok: false;
  readonly code: RefusalCode;
  /** The details of the case, as plain data, in the order that the catalogue takes them. */
  readonly values: readonly unknown[];
  /** Worded by the catalogue each time that it is read. */
  readonly message: string;
}

export type Result<T = void> = { readonly ok: true; readonly value: T } | Refusal;

/** Success with nothing to give. */
export const done: Result = { ok: true, value: undefined };

/** Success with a value. */
export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse<Code extends RefusalCode>(code: Code, ...values: RefusalValues<Code>): Refusal {
  return refusalFrom(code, values);
}

export const isRefusalCode = (code: string): code is RefusalCode => Object.hasOwn(text.refusals, code);

/** A refusal whose values have not been checked against its code, as when they come over the network. */
export function refusalFrom(code: RefusalCode, values: readonly unknown[]): Refusal {
  return {
    ok: false,
    code,
    values,
    get message() {
      return wordRefusal(code, values);
    },
  };
}

/** The value of a result that only a bug could make a refusal. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}
