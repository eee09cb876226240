import fc from 'fast-check';
import { expect, it } from 'vitest';
import { range } from '../../src/core/lists';
import { REQUESTS } from '../../src/core/protocol/requests';
import { allCells } from '../../src/core/rules/coordinates';
import { PRESETS } from '../../src/core/rules/presets';
import { shipClass } from '../../src/core/rules/naming';
import { LIMITS } from '../../src/core/rules/rule-set';
import { proxyTest } from '../../src/server/http/proxy';
import { SERVER_LIMITS } from '../../src/server/limits';
import { networkOf } from '../../src/server/sockets/clients';
import { battle, duel, host, newToken, playOn, until, watch, Wire } from '../support/wire';

const only = (burst) => ({ burst, perSecond: 0 });
const from = (address) => ({ extraHeaders: { 'X-Forwarded-For': address } });
const invite = (wire, more) => wire.verdict('invite', wire.invitation({ token: newToken(), ...more }));
const rulesOn = (width, height, lengths, islands = []) => ({
  ...PRESETS.classic,
  sea: { width, height, islands },
  fleet: lengths.map((length) => shipClass('Ship', length)),
});

it('a classroom behind one address plays inside the limits', async () => {
  const server = await host();
  const pairs = await Promise.all(range(30).map(() => battle(server, { rules: PRESETS.skirmish })));
  await Promise.all(pairs.map((pair) => playOn(pair)));
  expect(server.logs.filter(({ event }) => event === 'game-ended')).toHaveLength(30);
});

it('takes the largest rule set, with its words cut to length', async () => {
  const islands = allCells({ width: 100, height: 100 }).slice(200);
  const rules = {
    ...rulesOn(100, 100, Array(LIMITS.ships).fill(2), islands),
    name: 'n'.repeat(999),
    about: 'a'.repeat(999),
  };
  const [ann] = await duel(await host(), { rules });
  expect([ann.rules.sea.islands.length, ann.rules.name.length, ann.rules.about.length]).toEqual([
    9800,
    LIMITS.name,
    LIMITS.about,
  ]);
});

it('names an oversize message, and drops only the sender of a huge one', async () => {
  const server = await host();
  const [pair, sender] = [await battle(server), await Wire.to(server)];
  expect(await sender.verdict('pulse', { padding: 'x'.repeat(SERVER_LIMITS.messageBytes) })).toBe('message-too-large');
  sender.socket.emit('pulse', { padding: 'x'.repeat(SERVER_LIMITS.transportBytes) });
  await until(() => expect(sender.socket.connected).toBe(false));
  await playOn(pair, 2);
});

it('refuses a flood from one connection or one address, and other games go on', async () => {
  const server = await host({
    trustsProxy: true,
    limits: { messagesPerConnection: only(20), messagesPerAddress: only(30) },
  });
  const pair = await battle(server);
  for (const answered of [20, 10]) {
    const flooder = await Wire.to(server, from('127.0.0.9'));
    const verdicts = await Promise.all(range(40).map(() => flooder.verdict('leave')));
    expect(verdicts).toEqual([...Array(answered).fill('ok'), ...Array(40 - answered).fill('too-fast')]);
  }
  await playOn(pair, 4);
});

it('limits wrong codes, without locking a neighbour out of their seat', async () => {
  const server = await host({ limits: { guessesPerAddress: only(2) } });
  const [ann] = await duel(server);
  const guesser = await Wire.to(server);
  const verdicts = [];
  for (const code of [ann.code, '000000', ann.code, '111111', '222222', ann.code])
    verdicts.push(await guesser.verdict('look', { code, token: null }));
  expect(verdicts).toEqual(['ok', 'no-such-match', 'ok', 'no-such-match', 'too-many-guesses', 'too-many-guesses']);
  expect((await ann.reload(server)).seat).toBe(0);
});

it('with a public address alone, counts wrong codes by the client that the proxy names', async () => {
  const server = await host({ publicUrl: 'https://fleet.test/', limits: { guessesPerAddress: only(1) } });
  const look = { code: (await (await Wire.to(server)).invite()).code, token: null };
  const [guesser, guest] = [await Wire.to(server, from('127.0.0.9')), await Wire.to(server, from('127.0.0.8:5000'))];
  await guesser.ask('look', { ...look, code: '000000' });
  expect([await guesser.verdict('look', look), await guest.verdict('look', look)]).toEqual(['too-many-guesses', 'ok']);
});

it('behind a proxy that names nobody, wrong codes lock out only their own connection', async () => {
  const limits = { guessesPerAddress: only(1), slowGuessMs: 1 };
  const server = await host({ publicUrl: 'https://fleet.test/', limits });
  const look = { code: (await (await Wire.to(server)).invite()).code, token: null };
  const [guesser, guest] = [await Wire.to(server), await Wire.to(server)];
  for (const _ of range(SERVER_LIMITS.slowGuessesPerConnection)) await guesser.ask('look', { ...look, code: '000000' });
  expect([await guesser.verdict('look', look), await guest.verdict('look', look)]).toEqual(['too-many-guesses', 'ok']);
});

it.each([
  [undefined, '127.0.0.1', false],
  ['http://fleet.test/', '::ffff:127.0.0.1', true],
  ['http://fleet.test/', '::1', true],
  ['http://fleet.test/', '192.168.1.7', false],
  ['https://fleet.test/', '172.17.0.2', true],
  ['https://fleet.test/', '203.0.113.5', false],
  ['https://fleet.test/', '', false],
])('with the public address %s, whether %j is a proxy: %s', (publicUrl, peer, isProxy) =>
  expect(proxyTest(publicUrl, false)(peer)).toBe(isProxy),
);

it('limits matches by address, counts a repeat once, and believes no proxy unless told to', async () => {
  const server = await host({ limits: { matchesPerAddress: only(2) } });
  const [ann, liar] = [await Wire.to(server), await Wire.to(server, from('127.0.0.9'))];
  for (const _ of range(3)) await ann.invite();
  expect([await invite(ann), await invite(liar)]).toEqual(['ok', 'too-many-matches']);
  expect(await liar.verdict('queue', { token: liar.token, name: '', preset: 'classic' })).toBe('too-many-matches');
});

it('limits connections by the address that the proxy saw', async () => {
  const server = await host({ trustsProxy: true, limits: { connectionsPerAddress: 2 } });
  const first = await Wire.to(server, from('127.0.0.9'));
  await Wire.to(server, from('127.0.0.9'));
  await expect(Wire.to(server, from('127.0.0.7, 127.0.0.9'))).rejects.toMatchObject({ code: 'too-many-connections' });
  await Wire.to(server, from('127.0.0.8'));
  first.socket.close();
  await until(() => Wire.to(server, from('127.0.0.9')));
});

it.each([
  ['::ffff:127.0.0.1', '127.0.0.1'],
  ['2001:db8:0:7:a:b:c:d', '2001:db8:0:7::/64'],
  ['2001:0DB8::7', '2001:db8::/64'],
  ['::1', '::/64'],
  ['fe80::7%br-lan', 'fe80::/64'],
  ['::ffff:7f00:1', '127.0.0.1'],
  ['', ''],
])('counts %s as %s', (address, network) => expect(networkOf(address)).toBe(network));

it('limits watchers, emotes and rematches', async () => {
  const server = await host({ limits: { watchersPerMatch: 1, emotesPerSeat: only(1), movesPerMatch: 2 } });
  const [ann, bob] = await duel(server);
  const watching = { code: ann.code, token: null };
  expect(await (await watch(server, ann.code)).verdict('attend', watching)).toBe('ok');
  expect(await (await Wire.to(server)).verdict('attend', watching)).toBe('too-many-watchers');
  const emote = (wire) => wire.verdict('emote', { emote: 'ouch' });
  expect([await emote(ann), await emote(ann), await emote(bob)]).toEqual(['ok', 'too-many-emotes', 'ok']);
  await ann.move({ kind: 'resign' });
  expect(await ann.verdict('rematch', { game: ann.game.id })).toBe('match-too-long');
});

it('refuses a fleet that cannot fit, and limits the work of finding out', async () => {
  const ann = await Wire.to(await host({ limits: { workPerAddress: only(1) } }));
  const tight = {
    rules: {
      ...rulesOn(11, 11, Array(17).fill(3)),
      shipsMayTouch: false,
      sea: {
        width: 11,
        height: 11,
        islands: allCells({ width: 11, height: 11 }).filter(({ x, y }) => (x + 2 * y) % 5 === 0),
      },
    },
  };
  expect([await invite(ann, tight), await invite(ann, tight), await invite(ann)]).toEqual([
    'too-tight',
    'too-much-work',
    'ok',
  ]);
  expect(await invite(await Wire.to(await host()), { rules: rulesOn(4, 4, [5]) })).toBe('ship-too-long');
});

/** The value with one of its parts, chosen by `path`, replaced. */
function spoiled(value, [step, ...path], junk) {
  const keys = value && typeof value === 'object' ? Object.keys(value) : [];
  if (step === undefined || !keys.length) return junk;
  const key = keys[step % keys.length];
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: spoiled(value[key], path, junk) });
}

it('answers any garbage on any request with a named refusal or a valid answer', async () => {
  const server = await host({ limits: { messagesPerConnection: only(1e6) } });
  const [wire, rival] = await battle(server);
  const [bystanders, { code, token, game }] = [await battle(server), wire];
  const valid = {
    move: wire.moveOf(wire.aim()),
    draft: { game: game.id, layout: [{ x: 0, y: 0, vertical: true }] },
    emote: { emote: 'luck' },
    rematch: { game: game.id },
    pulse: {},
    look: { code, token },
    attend: { code, token },
    join: { code, token, name: 'Ann' },
    invite: rival.invitation({ token: newToken() }),
    queue: { token, name: '', preset: 'classic' },
    leave: {},
    transfer: { code, from: token, token },
  };
  expect(Object.keys(valid).toSorted()).toEqual(Object.keys(REQUESTS).toSorted());
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(-1, 1.5, 1e99, '__proto__', '\ud800', Buffer.of(1), undefined),
  );
  for (const [name, payload] of Object.entries(valid)) {
    const samples = fc.sample(fc.tuple(fc.array(fc.nat(), { maxLength: 5 }), junk), { seed: 1906, numRuns: 120 });
    const verdicts = await Promise.all(
      samples.map(([path, value]) => wire.verdict(name, spoiled(payload, path, value))),
    );
    expect(verdicts).toContain('bad-message');
    expect(verdicts).not.toContain('server-fault');
  }
  await playOn(bystanders, 2);
});

it('names what is wrong with a message, and survives what is hardly one', async () => {
  const wire = await Wire.to(await host());
  const complaint = async (...request) => (await wire.ask(...request)).message;
  expect(await complaint('join', { code: '000000', name: '' })).toContain('token is missing');
  expect(await complaint('attend', { code: '000000', token: 'secret' })).toMatch(/: token is not valid.$/);
  expect(await wire.ask('join', { code: '000000', name: '' })).toMatchObject({
    values: [{ problem: 'missing', place: 'token' }],
  });
  expect(await complaint('move', 7)).toContain('its payload should be an object');
  expect(await complaint('move', { game: '', after: -1 })).toContain('after should be >=0');
  for (const name of ['constructor', 'error', 'word', 7])
    expect(await complaint(name)).toContain('no request of that name');
  wire.socket.emit('invite');
  wire.socket.emit('error', 'boom');
  wire.socket.io.engine.write(`2["pulse",${'['.repeat(50_000)}${']'.repeat(50_000)}]`);
  expect(await wire.verdict('leave')).toBe('ok');
  wire.socket.io.engine.write('not a packet');
  await until(() => expect(wire.socket.connected).toBe(false));
});
