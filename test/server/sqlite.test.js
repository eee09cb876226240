// The data folder: who can read it, how much is written to it, and what happens when it is locked or damaged.
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, it, onTestFinished } from 'vitest';
import { range } from '../../src/core/lists';
import { CLOCKS } from '../../src/core/protocol/terms';
import { Cluster } from '../../src/server/cluster';
import { SqliteStore } from '../../src/server/store/sqlite-store';
import { collectGarbage } from '../support/garbage';
import { LOST_ENTRY } from '../../src/server/store/store';
import { scratchFolder } from '../support/command';
import { FakeTime } from '../support/fake-time';
import { battle, duel, eventsOf, healthOf, host, playOn, until, Wire } from '../support/wire';

const PAGE = 4096;
const fileIn = (folder) => join(folder, 'matches.db');

async function openStore(folder, log = () => {}, lockWaitMs = 5000) {
  const store = await SqliteStore.open(folder, lockWaitMs, log);
  onTestFinished(() => store.close());
  return store;
}

function outsider(folder) {
  const database = new Database(fileIn(folder));
  onTestFinished(() => void database.close());
  return database;
}

/** A new folder with this one's database, one page of which is zeros. */
function damagedCopy(folder, page) {
  const copy = scratchFolder();
  writeFileSync(fileIn(copy), readFileSync(fileIn(folder)).fill(0, page * PAGE, (page + 1) * PAGE));
  return copy;
}

it.skipIf(process.platform === 'win32')('keeps its files from other users, also in an open folder', async () => {
  const data = scratchFolder();
  chmodSync(data, 0o755);
  const modes = (folder) => readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777);
  await battle(await host({ data }));
  expect(modes(data)).toEqual(Array(4).fill(0o600));

  const older = scratchFolder();
  cpSync(data, older, { recursive: true });
  for (const name of readdirSync(older)) chmodSync(join(older, name), 0o644);
  await host({ data: older });
  expect(modes(older)).toEqual(Array(4).fill(0o600));
});

it('a move waits for another program’s lock, while the server goes on answering', async () => {
  const server = await host({ limits: { lockWaitMs: 50_000 } });
  const [mover] = await battle(server);
  const other = outsider(server.data);
  await until(() => other.exec('BEGIN IMMEDIATE'));
  const verdict = mover.verdict('move', mover.moveOf(mover.aim()));
  // After a stall of the machine it rightly calls itself unhealthy until it can write, so any answer will do.
  const answered = () => healthOf(server).then(() => 'answered');
  for (const _ of range(20)) expect(await Promise.race([verdict, answered()])).toBe('answered');
  other.exec('ROLLBACK');
  expect(await verdict).toBe('ok');
});

// Freeing a statement needs its connection, which SQLite holds all the while that it waits for a lock.
it('a collection of garbage does not wait for another program’s lock', async () => {
  const folder = scratchFolder();
  const store = await openStore(folder, undefined, 20_000);
  const other = outsider(folder);
  await store.append('log', 0, 'a');
  other.exec('BEGIN IMMEDIATE');
  const appended = store.append('log', 1, 'b');
  for (const _ of range(3)) await stat(folder).then(() => collectGarbage());
  other.exec('ROLLBACK');
  expect(await appended).toBe(true);
});

it('writes nothing while idle, and keeps its write-ahead log under a megabyte', async () => {
  const [folder, time] = [scratchFolder(), new FakeTime()];
  const cluster = new Cluster(await openStore(folder), time, () => {});
  await cluster.beat();
  const logSize = () => statSync(`${fileIn(folder)}-wal`).size;
  const started = logSize();
  for (const _ of range(5)) await time.pass(1000).then(() => cluster.beat());
  expect(logSize()).toBe(started);
  for (const index of range(300)) await cluster.store.append('log', index, 'x'.repeat(150));
  expect(logSize()).toBeLessThan(1_000_000);
});

it('a timed game begun after a quiet spell has its time left after a kill', async () => {
  const first = await host();
  await first.time.pass(2000);
  const [ann] = await duel(first, { isTimed: true });
  const data = scratchFolder();
  cpSync(first.data, data, { recursive: true });
  expect((await ann.reload(await host({ data }))).table.clockMs).toBe(CLOCKS.placeMs);
});

it('a timed game gets its clock anew if the store has lost the match clock', async () => {
  const first = await host();
  await first.time.pass(3_600_000);
  const [ann] = await duel(first, { isTimed: true });
  await first.close();
  outsider(first.data).exec('DELETE FROM shelves');
  expect((await ann.reload(await first.another())).table.clockMs).toBe(CLOCKS.placeMs);
});

it('whichever page is zeroed, a log is whole or known to be lost, and the others are whole and grow', async () => {
  const folder = scratchFolder();
  const first = await openStore(folder);
  const logs = range(8).map((log) => [`log${log}`, range(20).map((index) => `${log}/${index} ${'x'.repeat(150)}`)]);
  for (const [log, entries] of logs) await Promise.all(entries.map((entry, index) => first.append(log, index, entry)));
  await first.write([{ shelf: 'shelf', field: 'a', to: '1' }]);
  await first.close();

  const losses = [];
  // The first page says that the file is a database at all.
  for (const page of range(statSync(fileIn(folder)).size / PAGE).slice(1)) {
    const [copy, repairs] = [damagedCopy(folder, page), []];
    const store = await openStore(copy, (level, event, details) => repairs.push(details));
    expect(await store.append('new', 0, 'a')).toBe(true);
    expect(await store.write([{ shelf: 'shelf', field: 'b', to: '2' }])).toBe(true);
    const read = await Promise.all(logs.map(([log]) => store.read(log, 0)));
    const whole = logs.filter((_, index) => read[index][0] !== LOST_ENTRY);
    expect(read.filter(([entry]) => entry !== LOST_ENTRY)).toEqual(whole.map(([, entries]) => entries));
    for (const [log] of whole) expect(await store.append(log, 20, 'more')).toBe(true);
    expect([await store.read('new', 0), (await store.due(0)).length]).toEqual([['a'], 9]);
    expect(repairs).toEqual([{ lost: 8 - whole.length, damagedFile: join(copy, 'matches.damaged-1.db') }]);
    expect(existsSync(repairs[0].damagedFile)).toBe(true);
    losses.push(repairs[0].lost);
    await store.close();
  }
  // Only the root of the entries' table leads to all of them. Any other page holds those of two or three logs.
  expect(losses.filter((lost) => lost > 3)).toEqual([8]);
});

it('refuses only the damaged match, and goes on hosting', async () => {
  const first = await host();
  const [damaged] = await battle(first);
  await playOn(await battle(first), 40);
  const pair = await battle(first);
  await first.close();
  const page = Math.floor(readFileSync(fileIn(first.data)).lastIndexOf(`${damaged.code}{"at"`) / PAGE);
  const server = await host({ data: damagedCopy(first.data, page) });

  const wire = await Wire.to(server);
  expect(await wire.verdict('attend', { code: damaged.code, token: damaged.token })).toBe('unreadable-match');
  await playOn([await pair[0].reload(server), await pair[1].reload(server)], 2);
  await wire.invite();
  expect(await healthOf(server)).toBe(200);
  expect(server.logs.filter(({ level }) => level === 'error')).toMatchObject([{ event: 'store-repaired' }]);
});

it('finds at its start the damage that would only hide a match', async () => {
  const first = await host();
  const [ann] = await duel(first);
  await first.close();
  // The last sector of the third page, which is the index of the entries.
  const data = scratchFolder();
  writeFileSync(fileIn(data), readFileSync(fileIn(first.data)).fill(0, 3 * PAGE - 512, 3 * PAGE));
  expect((await ann.reload(await host({ data }))).game.id).toBe(ann.game.id);
});

it('is unhealthy while damage that came as it ran is beyond repair', async () => {
  const first = await host();
  const [{ code, token }] = await duel(first);
  const server = await first.close().then(first.another);
  outsider(server.data).exec('PRAGMA wal_checkpoint(TRUNCATE)');
  writeFileSync(fileIn(server.data), readFileSync(fileIn(server.data)).fill(0, PAGE, 5 * PAGE), { flag: 'r+' });
  expect(await (await Wire.to(server)).verdict('look', { code, token })).toBe('store-down');
  expect([await healthOf(server), await healthOf(server)]).toEqual([503, 503]);
  expect(server.logs.at(-1)).toMatchObject({
    event: 'store-down',
    cause: expect.stringContaining('cannot be repaired'),
  });
});

it('repairs damage that comes as it runs, and then stores the move that met it', async () => {
  const server = await host();
  const pair = await battle(server);
  outsider(server.data).exec('PRAGMA wal_checkpoint(TRUNCATE)');
  writeFileSync(fileIn(server.data), readFileSync(fileIn(server.data)).fill(0, 2 * PAGE, 3 * PAGE), { flag: 'r+' });
  await playOn(pair, 2);
  expect(eventsOf(server, 'store')).toEqual(['store-repaired']);
  expect((await pair[0].reload(await server.close().then(server.another))).game.number).toBe(4);
});

it('finishes a repair that was cut short between two renames', async () => {
  const first = await host();
  const [ann] = await duel(first);
  await first.close();
  renameSync(fileIn(first.data), join(first.data, 'matches.repaired.db'));
  expect((await ann.reload(await first.another())).game.id).toBe(ann.game.id);
});
