// The fixtures were written by version 1 of the server, and are never edited: later versions must still honour them.
import { join } from 'node:path';
import { Redis } from 'ioredis';
import Database from 'libsql';
import { expect, it } from 'vitest';
import talk from '../fixtures/protocol-v1.json';
import stored from '../fixtures/server-store-v1.json';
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

it.each([
  ['SQLite', () => folderWith(stored.sqlite)],
  ['Redis', () => redisWith(stored.redis)],
])('takes up a match that version 1 kept in %s, and speaks version 1 about it', async (_, fill) => {
  const server = await host(await fill());
  const wires = await Promise.all([0, 1, 2].map(() => Wire.to(server, { auth: { version: 1 } })));
  for (const { who, name, payload, heard } of talk) {
    await wires[who].ask('pulse');
    wires[who].heard = [];
    await wires[who].ask(name, payload);
    expect(wires[who].heard, name).toMatchObject(heard);
  }
});

it.each([
  ['from a newer version', `replace(body, '"version":1', '"version":2')`],
  ['that is cut short', 'iif(n = 3, substr(body, 9), body)'],
  ['with an illegal move', `replace(body, '"x":0', '"x":9')`],
])('names a stored match %s as unreadable', async (_, spoiled) => {
  const wire = await Wire.to(await host(folderWith([...stored.sqlite, `UPDATE entries SET body = ${spoiled}`])));
  expect(await wire.verdict('attend', talk[0].payload)).toBe('unreadable-match');
});

it('will not use a data folder from a newer version', async () => {
  await expect(host(folderWith(['PRAGMA user_version = 2']))).rejects.toThrow('written by a newer Nightfleet');
});
