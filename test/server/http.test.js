import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliCompressSync, brotliDecompressSync, gunzipSync, gzipSync } from 'node:zlib';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { HealthSchema } from '../../src/core/protocol/health';
import { reachOf } from '../../src/server/http/reach';
import { makeLogLine } from '../../src/server/log';
import { scratchFolder } from '../support/command';
import { host, Wire } from '../support/wire';

const SCRIPT = 'console.log("Fire!");\n'.repeat(200);

/** Unlike `fetch`, it sends the path and headers as given, and unpacks nothing. */
const get = ({ port }, path, headers = {}, method = 'GET') =>
  new Promise((resolve, reject) => {
    const hear = async (answer) =>
      resolve({ status: answer.statusCode, ...answer.headers, body: await buffer(answer) });
    request({ host: '127.0.0.1', port, path, headers, method, agent: false }, hear).on('error', reject).end();
  });

async function site() {
  const folder = join(scratchFolder(), 'game');
  mkdirSync(join(folder, 'assets'), { recursive: true });
  const files = {
    'index.html': 'Ahoy',
    'assets/game-1.js': SCRIPT,
    'assets/game-1.js.br': brotliCompressSync(SCRIPT),
    'assets/game-1.js.gz': gzipSync(SCRIPT),
    '.hidden': 'no',
    '../beside.txt': 'no',
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return { folder, ...(await host({ folder })) };
}

it.each([
  ['gzip, deflate, br', 'br', brotliDecompressSync],
  ['gzip, br;q=0', 'gzip', gunzipSync],
  ['identity', undefined, (body) => body],
])('serves an asset to a browser that accepts %s', async (accepted, encoding, unpack) => {
  const answer = await get(await site(), '/assets/game-1.js', { 'Accept-Encoding': accepted });
  expect([answer['content-encoding'], answer.vary, String(unpack(answer.body))]).toEqual([
    encoding,
    'Accept-Encoding',
    SCRIPT,
  ]);
  expect(answer['cache-control']).toBe('public, max-age=31536000, immutable');
  expect(answer['content-type'].toLowerCase()).toBe('text/javascript; charset=utf-8');
});

it('ignores a range, and lets no cache keep the 404 of an asset that a rebuild has removed', async () => {
  const server = await site();
  expect(String((await get(server, '/assets/game-1.js', { Range: 'bytes=10-5' })).body)).toBe(SCRIPT);
  rmSync(join(server.folder, 'assets'), { recursive: true });
  const gone = await get(server, '/assets/game-1.js', { 'Accept-Encoding': 'br' });
  expect([gone.status, gone['cache-control'], gone['content-encoding']]).toEqual([404, undefined, undefined]);
});

it('has the page checked on each visit, and lets it open its own websocket', async () => {
  const server = await site();
  const page = await get(server, '/?join=K7M2QX', { Host: 'lan.test:4517' });
  expect([page['cache-control'], String(page.body)]).toEqual(['no-cache', 'Ahoy']);
  expect(page['content-security-policy']).toContain("connect-src 'self' ws://lan.test:4517 wss://lan.test:4517;");
  expect((await get(server, '/', { Host: 'x; script-src *' }))['content-security-policy']).not.toContain('*');
  expect((await get(server, '/', { 'If-None-Match': page.etag })).status).toBe(304);
  writeFileSync(join(server.folder, 'index.html'), 'Rebuilt');
  expect(String((await get(server, '/', { 'If-None-Match': page.etag })).body)).toBe('Rebuilt');
});

it('serves nothing but the game', async () => {
  const server = await site();
  for (const path of ['/../beside.txt', '/%2e%2e%2fbeside.txt', '/.hidden', '/assets', '/assets/', '/%00', '/none'])
    expect([path, (await get(server, path)).status]).toEqual([path, 404]);
  expect((await get(server, '/%')).status).toBe(400);
  expect((await get(server, '/', {}, 'POST')).status).toBe(405);
});

it('lets in pages of its own host, its public address and the allowed origins, and no others', async () => {
  const server = await host({ publicUrl: 'https://fleet.test/play', allowedOrigins: ['https://pages.test'] });
  const verdicts = {
    'http://lan.test:1': true,
    'https://fleet.test': true,
    'https://pages.test': true,
    'http://lan.test:2': false,
    null: false,
  };
  for (const [Origin, isAllowed] of Object.entries(verdicts)) {
    const headers = { Origin, Host: 'lan.test:1' };
    const verdict = await Wire.to(server, { extraHeaders: headers }).then(
      () => 'ok',
      ({ code }) => code,
    );
    expect([Origin, verdict]).toEqual([Origin, isAllowed ? 'ok' : 'foreign-origin']);
    for (const path of ['/health', '/socket.io/?EIO=4&transport=polling'])
      expect((await get(server, path, headers))['access-control-allow-origin']).toBe(isAllowed ? Origin : undefined);
  }
  const health = await get(server, '/health');
  expect(health['cache-control']).toBe('no-store');
  expect(v.parse(HealthSchema, JSON.parse(health.body))).toMatchObject({
    ok: true,
    reach: 'anyone',
    address: 'https://fleet.test/play/',
  });
});

it.each([
  [{ version: 3 }, 'newer-client'],
  [{ version: 1 }, 'older-client'],
  [{}, 'bad-message'],
])('refuses the handshake %j', async (auth, code) => {
  await expect(Wire.to(await host(), { auth })).rejects.toMatchObject({ ok: false, code });
});

const card = (address) => [{ address, family: 'IPv4', internal: address.startsWith('127.') }];
const cards = { lo: card('127.0.0.1'), docker0: card('172.17.0.1'), wlan0: card('192.168.1.5') };
it.each([
  ['127.0.0.1', cards, 'computer', 'http://127.0.0.1:80/'],
  ['::1', cards, 'computer', 'http://[::1]:80/'],
  ['192.168.1.5', cards, 'network', 'http://192.168.1.5:80/'],
  ['0.0.0.0', cards, 'network', 'http://192.168.1.5:80/'],
  ['0.0.0.0', { lo: cards.lo }, 'computer', 'http://127.0.0.1:80/'],
])('knows how far a link to %s reaches', (bound, own, reach, address) => {
  const family = bound.includes(':') ? 'IPv6' : 'IPv4';
  expect(reachOf({ address: bound, family, port: 80 }, undefined, own)).toMatchObject({ reach, address });
});

it('logs a player’s text as text', () => {
  const entry = { event: 'game-began', rules: 'a\n{"level":"error"}\u001b[2J\u009b\u2028\u202e' };
  expect(makeLogLine(entry)).toMatch(/^[ -~]+$/);
  expect(JSON.parse(makeLogLine(entry))).toEqual(entry);
});
