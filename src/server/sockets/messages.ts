// Parses a client's handshake and requests, which may hold anything. A refusal names the cause.
import * as v from 'valibot';
import { HandshakeSchema, REQUESTS, type Request, type RequestName } from '../../core/protocol/requests';
import { PROTOCOL_VERSION } from '../../core/protocol/terms';
import { done, ok, refuse, type Result } from '../../core/result';
import { badMessage } from '../../core/text/online-refusals';

/** Names the place and the rule, but never what was sent, which may hold a token. */
function causeOf(issue: v.BaseIssue<unknown>, whole: string): string {
  const place = v.getDotPath(issue) ?? whole;
  if (issue.input === undefined) return badMessage.missing(place);
  const expected = issue.type === 'regex' ? null : issue.expected;
  return expected === null ? badMessage.invalid(place) : badMessage.shouldBe(place, expected);
}

function parse<Schema extends v.GenericSchema>(schema: Schema, data: unknown, whole: string) {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : refuse('bad-message', causeOf(parsed.issues[0], whole));
}

export function checkHandshake(auth: unknown): Result {
  const handshake = parse(HandshakeSchema, auth, badMessage.handshake);
  if (!handshake.ok) return handshake;
  return handshake.value.version > PROTOCOL_VERSION ? refuse('newer-client') : done;
}

export const isRequestName = (name: unknown): name is RequestName =>
  typeof name === 'string' && Object.hasOwn(REQUESTS, name);

export function parseRequest<Name extends RequestName>(name: Name, payload: unknown): Result<Request<Name>> {
  return parse(REQUESTS[name], payload, badMessage.payloadOf(name));
}

/** In bytes of JSON, or `null` for what is nested too deeply to be measured. */
export function sizeOf(values: readonly unknown[]): number | null {
  try {
    return Buffer.byteLength(JSON.stringify(values));
  } catch {
    return null;
  }
}
