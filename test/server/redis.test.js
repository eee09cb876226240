// Which Redis the server will use, and how news between processes gets through refusals, stalls and failovers.
import { once } from 'node:events';
import { createServer } from 'node:tls';
import { Redis } from 'ioredis';
import { expect, it, onTestFinished } from 'vitest';
import { DURABLE } from '../../scripts/redis';
import { layCable } from '../support/cable';
import { battle, duel, eventsOf, healthOf, host, inStep, playOn, scratchRedis, until, Wire } from '../support/wire';

async function redisAndAdmin(settings) {
  const redis = await scratchRedis(settings);
  const admin = new Redis(redis.url).on('error', () => {});
  onTestFinished(() => admin.disconnect());
  return { ...redis, admin };
}

const through = (cable) => cable.url.replace('http', 'redis');

it.each([
  [[], 'until it has appendonly yes and appendfsync always.'],
  [[...DURABLE, '--maxmemory-policy', 'allkeys-lru'], 'until it has maxmemory-policy noeviction.'],
  [[...DURABLE, '--rename-command', 'CONFIG', ''], 'does not show its settings'],
])('uses a Redis with %j only with consent', async (settings, reason) => {
  const { url } = await scratchRedis(settings);
  await expect(host({ redis: url })).rejects.toThrow(reason);
  const server = await host({ redis: url, allowsUnsafeRedis: true });
  expect(server.logs[0]).toMatchObject({ event: 'redis-not-durable', advice: expect.stringContaining(reason) });
});

it('stores nothing in a Redis that has come back unsafe, until it is set right', async () => {
  const { url, admin } = await redisAndAdmin();
  const server = await host({ redis: url });
  const [mover] = await battle(server);
  await admin.config('SET', 'appendfsync', 'no');
  await admin.client('KILL', 'TYPE', 'normal');
  await until(() => expect(eventsOf(server, 'store')).toEqual(['store-down']));
  const move = mover.moveOf(mover.aim());
  expect(await mover.verdict('move', move)).toBe('store-down');
  await admin.config('SET', 'appendfsync', 'always');
  await until(async () => expect(await mover.verdict('move', move)).toBe('ok'));
});

it('stays up when a Redis that was allowed to has lost its games', async () => {
  const redis = await scratchRedis([]);
  const server = await host({ redis: redis.url, allowsUnsafeRedis: true });
  const [mover] = await battle(server);
  await redis.kill();
  await redis.start();
  await until(async () => expect(await mover.verdict('move', mover.moveOf(mover.aim()))).toBe('not-attending'));
  await expect(mover.reload(server)).rejects.toThrow('No match has that code');
});

it('refuses only the match whose key is damaged', async () => {
  const { url, admin } = await redisAndAdmin();
  const server = await host({ redis: url });
  await admin.set('nightfleet:log:000000', 'not a list');
  expect(await (await Wire.to(server)).verdict('look', { code: '000000', token: null })).toBe('unreadable-match');
  expect(eventsOf(server, 'store')).toEqual([]);
});

it.each(['resetchannels', '-publish'])('will not start as a user with %s', async (rule) => {
  const { url, admin } = await redisAndAdmin();
  await admin.acl('SETUSER', 'default', rule);
  await expect(host({ redis: url })).rejects.toThrow('needs SUBSCRIBE and PUBLISH on the channel nightfleet:0:news');
});

it.each([
  ['resetchannels', 'allchannels'],
  ['-publish', '+publish'],
])('is unhealthy from %s until %s, and then tells the news that was missed', async (revoke, grant) => {
  const { url, admin } = await redisAndAdmin();
  const servers = [await host({ redis: url }), await host({ redis: url })];
  const [mover, rival] = await battle(servers[0], {}, servers[1]);
  await admin.acl('SETUSER', 'default', revoke);
  await mover.move(mover.aim());
  for (const server of servers) await until(async () => expect(await healthOf(server)).toBe(503));
  await admin.acl('SETUSER', 'default', grant);
  await inStep(mover, rival);
  for (const server of servers) await until(async () => expect(await healthOf(server)).toBe(200));
  expect(eventsOf(servers[0], 'relay')).toEqual(['relay-down', 'relay-up']);
});

it.each([
  ['both its connections', 0, 'store'],
  ['its subscription alone', 1, 'relay'],
])('hears news again after a stall of %s', async (_, spared, part) => {
  const redis = await scratchRedis();
  const cable = await layCable(redis.port);
  const [one, two] = [await host({ redis: redis.url }), await host({ redis: through(cable) })];
  const pair = await battle(one, {}, two);
  cable.stall(spared);
  await until(() => expect(eventsOf(two, part)).toEqual([`${part}-down`, `${part}-up`]));
  await playOn(pair, 4);
  await until(async () => expect(await healthOf(two)).toBe(200));
});

it('follows a failover that is reported in the words of Redis 6', async () => {
  const [old, next] = [await redisAndAdmin(), await redisAndAdmin()];
  const cable = await layCable(old.port);
  cable.reword = (data) =>
    String(data).replaceAll(/^-READONLY/gm, '-ERR Error running script: @user_script: 9: -READONLY');
  const server = await host({ redis: through(cable) });
  cable.farPort = next.port;
  await old.admin.replicaof('127.0.0.1', next.port);
  const wire = await Wire.to(server);
  await until(() => wire.invite());
  expect(await next.admin.exists(`nightfleet:log:${wire.code}`)).toBe(1);
  await duel(server, {}, await host({ redis: next.url }));
});

it('names the server in a TLS handshake', async () => {
  const names = [];
  const SNICallback = (name, answer) => (names.push(name), answer(new Error('No certificate')));
  const tls = createServer({ SNICallback }).listen(0, 'localhost');
  onTestFinished(() => void tls.close());
  await once(tls, 'listening');
  await expect(host({ redis: `rediss://localhost:${tls.address().port}` })).rejects.toThrow('Cannot use Redis');
  expect(names).toContain('localhost');
});
