// The fixtures were written by each version of the server, and are never edited: later versions must still honour them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Redis } from 'ioredis';
import Database from 'libsql';
import { describe, expect, it, onTestFinished } from 'vitest';
import talk from '../fixtures/protocol-v1.json';
import stored from '../fixtures/server-store-v1.json';
import { CLOCKS } from '../../src/core/protocol/terms';
import { rulesAbout, rulesName } from '../../src/core/rules/naming';
import { PRESETS } from '../../src/core/rules/presets';
import { shipName } from '../../src/core/text';
import { scratchFolder } from '../support/command';
import { host, scratchRedis, Wire } from '../support/wire';

function folderWith(statements) {
  const data = scratchFolder();
  const database = new Database(join(data, 'matches.db'));
  database.exec(statements.join(';'));
  database.close();
  return { data };
}

async function redisWith(commands) {
  const { url } = await scratchRedis();
  const client = new Redis(url);
  for (const command of commands) await client.call(...command);
  client.disconnect();
  return { redis: url };
}

/** What version 2 still says of what version 1 said: `patch` has taken the place of `wrecks`, and no clock runs. */
const asVersion2 = (heard) =>
  JSON.parse(JSON.stringify(heard), (key, value) => {
    if (key === 'wrecks') return undefined;
    return key === 'isTimed' ? false : key.endsWith('Ms') ? null : value;
  });

/** Version 1 named ships and rules in words, and kept the sea and the fleet in a view's rules. */
const inWords = (told) =>
  JSON.parse(JSON.stringify(told), (key, value) => {
    if (key === 'fleet') return value.map(({ id, ...ship }) => ({ ...ship, name: shipName({ id, ...ship }) }));
    if (key === 'header') return { ...value, version: 1 };
    if (key === 'rules') {
      const { id: _id, ...rules } = value;
      return { ...rules, name: rulesName(value), about: rulesAbout(value) };
    }
    if (key !== 'view') return value;
    const { sea, fleet } = value.captains[0].forces;
    const captains = value.captains.map(({ forces: _forces, ...captain }) => captain);
    return { ...value, rules: { ...value.rules, sea, fleet }, captains };
  });

/** The fixtures' views have no fields for weapons or sonar. In their games, those must be empty. */
const withoutLaterFields = (told) =>
  JSON.parse(JSON.stringify(told), (key, value) =>
    ['charges', 'lights', 'flashes', 'sonar'].includes(key) && ['0', '[]', 'false'].includes(JSON.stringify(value))
      ? undefined
      : value,
  );

const inKeyOrder = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

it.each([
  ['SQLite', () => folderWith(stored.sqlite)],
  ['Redis', () => redisWith(stored.redis)],
])('takes up a match that version 1 kept in %s, and tells of it under the same names', async (_, fill) => {
  const server = await host(await fill());
  const wires = await Promise.all([0, 1, 2].map(() => Wire.to(server)));
  for (const { who, name, payload, heard } of talk) {
    await wires[who].ask('pulse');
    wires[who].heard = [];
    await wires[who].ask(name, payload);
    expect(inWords(wires[who].heard), name).toMatchObject(asVersion2(heard));
  }
});

it('says what protocol 2 said, word for word', async () => {
  const server = await host(folderWith(stored.sqlite));
  const wires = await Promise.all([0, 1, 2].map(() => Wire.to(server)));
  const lines = [];
  for (const { who, name, payload: old } of talk) {
    const payload = name === 'invite' ? { ...old, rules: PRESETS.skirmish } : old;
    await wires[who].ask('pulse');
    wires[who].heard = [];
    const { value } = await wires[who].ask(name, payload);
    const line = JSON.stringify({ who, name, payload, heard: wires[who].heard }, inKeyOrder);
    // A new match's code is random.
    lines.push(name === 'invite' ? line.replace(value.code, 'HKN2QF') : line);
  }
  await expect(`[\n${lines.join(',\n')}\n]\n`).toMatchFileSnapshot('../fixtures/protocol-v2.json');
});

describe.each([1, 2])('the stores of a killed server of version %i', (version) => {
  const fixture = (name) => gunzipSync(readFileSync(`test/fixtures/server-v${version}/${name}.gz`));

  async function expectSeats(server, name) {
    // Long enough for every clock to run out.
    if (version === 1) await server.time.pass(4 * CLOCKS.absenceMs);
    const wire = await Wire.to(server);
    const seats = JSON.parse(fixture(name));
    expect(seats).toHaveLength(11);
    const timed = new Set();
    for (const { code, token, game } of seats) {
      const snapshot = await wire.must('attend', { code, token });
      expect(withoutLaterFields(version === 1 ? inWords(snapshot.game) : snapshot.game)).toEqual(game);
      if (snapshot.table.isTimed) timed.add(code);
    }
    expect(timed.size).toBe(version === 1 ? 0 : 3);
  }

  it('open whole on SQLite', async () => {
    const data = scratchFolder();
    for (const name of ['matches.db', 'matches.db-wal']) writeFileSync(join(data, name), fixture(name));
    await expectSeats(await host({ data }), 'sqlite-seats.json');
  });

  it('open whole on Redis, which is left to expire none of it', async () => {
    const keys = JSON.parse(fixture('redis-keys.json'));
    const options = await redisWith(keys.map(([key, ttl, dump]) => ['RESTORE', key, ttl, Buffer.from(dump, 'base64')]));
    await expectSeats(await host(options), 'redis-seats.json');
    const client = new Redis(options.redis);
    onTestFinished(() => client.disconnect());
    expect(await client.info('keyspace')).toContain('expires=0,');
    expect(await client.zcard('nightfleet:due')).toBe(6);
  });
});

it.each([
  ['from a newer version', 'newer-match', `replace(body, '"version":1', '"version":99')`],
  [
    'with a later line of a newer version',
    'newer-match',
    `replace(body, '"kind":"move"', '"kind":"move","version":99')`,
  ],
  ['with an unknown command', 'newer-match', `replace(body, '"kind":"place"', '"kind":"lay-mine"')`],
  ['with an unknown entry', 'newer-match', `replace(body, '"kind":"move"', '"kind":"truce"')`],
  ['with a command of no kind', 'unreadable-match', `replace(body, '"kind":"place"', '"kind":7')`],
  ['that is cut short', 'unreadable-match', 'iif(n = 3, substr(body, 9), body)'],
  ['with bytes that are no text', 'unreadable-match', `iif(n = 3, CAST(x'fffe' AS TEXT), body)`],
  ['with an illegal move', 'unreadable-match', `replace(body, '"x":0', '"x":9')`],
])('names a stored match %s as %s', async (_, code, spoiled) => {
  const wire = await Wire.to(await host(folderWith([...stored.sqlite, `UPDATE entries SET body = ${spoiled}`])));
  expect(await wire.verdict('attend', talk[0].payload)).toBe(code);
});

it('will not use a data folder from a newer version', async () => {
  await expect(host(folderWith(['PRAGMA user_version = 99']))).rejects.toThrow('written by a newer Nightfleet');
});

it('will not use a Redis from a newer version', async () => {
  await expect(host(await redisWith([['SET', 'nightfleet:version', 99]]))).rejects.toThrow(
    'written by a newer Nightfleet',
  );
});
