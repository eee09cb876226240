// Parses a client's handshake and requests, which may hold anything. A refusal names the cause.
import * as v from 'valibot';
import { HandshakeSchema, REQUESTS, type Request, type RequestName } from '../../core/protocol/requests';
import { PROTOCOL_VERSION } from '../../core/protocol/terms';
import { done, ok, refuse, type Refusal, type Result } from '../../core/result';

/** Names the place and the rule, but never what was sent, which may hold a token. */
function refusalFor(issue: v.BaseIssue<unknown>): Refusal {
  const place = v.getDotPath(issue);
  if (place === null) return refuse('bad-message', { problem: 'not-an-object' });
  if (issue.input === undefined) return refuse('bad-message', { problem: 'missing', place });
  if (issue.type === 'regex' || issue.expected === null) return refuse('bad-message', { problem: 'invalid', place });
  return refuse('bad-message', { problem: 'unexpected', place, expected: issue.expected });
}

function parse<Schema extends v.GenericSchema>(schema: Schema, data: unknown) {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : refusalFor(parsed.issues[0]);
}

export function checkHandshake(auth: unknown): Result {
  const handshake = parse(HandshakeSchema, auth);
  if (!handshake.ok) return handshake;
  const { version } = handshake.value;
  return version === PROTOCOL_VERSION ? done : refuse(version < PROTOCOL_VERSION ? 'older-client' : 'newer-client');
}

export const isRequestName = (name: unknown): name is RequestName =>
  typeof name === 'string' && Object.hasOwn(REQUESTS, name);

export function parseRequest<Name extends RequestName>(name: Name, payload: unknown): Result<Request<Name>> {
  return parse(REQUESTS[name], payload);
}

/** In bytes of JSON, or `null` for what is nested too deeply to be measured. */
export function sizeOf(values: readonly unknown[]): number | null {
  try {
    return Buffer.byteLength(JSON.stringify(values));
  } catch {
    return null;
  }
}
