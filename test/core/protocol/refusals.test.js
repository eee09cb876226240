import { expect, it } from 'vitest';
import { parseRefusal } from '../../../src/core/protocol/refusals';

const THEIRS = 'The words of the server.';

it.each([
  ['already-fired', ['B3'], 'Already fired at B3. Pick another square.'],
  [
    'bad-message',
    [{ problem: 'missing', place: 'token' }],
    'The server did not understand a message: token is missing.',
  ],
  ['match-full', ['a later value'], 'That match already has two captains.'],
  ['a-later-code', [1], THEIRS],
  ['constructor', [], THEIRS],
  ['already-fired', [], THEIRS],
  ['bad-message', [{ problem: 'a-later-one' }], THEIRS],
])('words %s with %j', (code, values, message) => {
  expect(parseRefusal({ ok: false, code, values, message: THEIRS })).toEqual({ ok: false, code, values, message });
});

it('takes nothing else for a refusal', () => {
  expect([null, { ok: true }, { ok: false, code: 'match-full' }].map(parseRefusal)).toEqual([null, null, null]);
});
