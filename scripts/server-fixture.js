// node scripts/server-fixture.js COMMAND FOLDER: has a built nightfleet.js host a match of each kind on each store,
// kills it, and keeps what it stored in FOLDER, with what each seat last saw. Run it once for each new stored version.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Redis } from 'ioredis';
import { io } from 'socket.io-client';
import { startRedis } from './redis.js';

const [command, folder] = process.argv.slice(2);
const keep = (name, content) => writeFileSync(join(folder, `${name}.gz`), gzipSync(content));
const layout = [0, 1].map((y) => ({ x: 0, y, vertical: false }));

function newPlayer(url, version) {
  const socket = io(url, { auth: { version }, transports: ['websocket'], reconnection: false, forceNew: true });
  const token = randomBytes(16).toString('hex');
  async function ask(name, payload) {
    const answer = await socket.emitWithAck(name, { token, name: '', ...payload });
    if (!answer.ok) throw new Error(answer.message);
    return answer.value;
  }
  return { socket, token, ask };
}

async function fight(pair, { id, view }, shots) {
  const move = (seat, after, order) => pair[seat].ask('move', { game: id, after, command: { seat, ...order } });
  for (const seat of [0, 1]) await move(seat, seat, { kind: 'place', layout });
  for (let shot = 0; shot < shots; shot++) {
    const [seat, square] = [(view.turn + shot) % 2, shot >> 1];
    const cells = [{ x: square % 3, y: Math.floor(square / 3) }];
    await move(seat, 2 + shot, { kind: 'fire', target: 1 - seat, cells });
  }
}

/** Gives each seat's code, token and game. */
async function playMatches(url) {
  const tables = [];
  const { protocol } = await (await fetch(new URL('health', url))).json();
  const newPair = () => [newPlayer(url, protocol), newPlayer(url, protocol)];
  const quick = newPair();
  await quick[0].ask('queue', { preset: 'skirmish' });
  const paired = await quick[1].ask('queue', { preset: 'skirmish' });
  const { rules, game } = await quick[0].ask('attend', paired);
  await quick[0].ask('draft', { game: game.id, layout });
  tables.push([paired.code, quick]);

  // An open invitation; an untimed, a timed and a finished game; and a timed one whose host has gone.
  for (const [isTimed, shots] of [[false], [false, 3], [true, 4], [false, 9], [true, 0]]) {
    const pair = newPair();
    const { code } = await pair[0].ask('invite', { rules, isTimed });
    tables.push([code, shots === undefined ? [pair[0]] : pair]);
    if (shots === 0) await pair[0].ask('attend', { code: paired.code, token: null });
    const joined = shots !== undefined && (await pair[1].ask('join', { code }));
    if (shots) await fight(pair, joined.game, shots);
  }
  const seats = tables.flatMap(([code, players]) =>
    players.map(async ({ token, ask }) => ({ code, token, game: (await ask('look', { code })).game })),
  );
  return Promise.all(seats);
}

async function hostAndKill(flags) {
  const server = spawn(process.execPath, [command, '--port', '0', ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [printed] = await once(server.stdout, 'data');
    return await playMatches(/http:\S+/.exec(printed)[0]);
  } finally {
    server.kill('SIGKILL');
    await once(server, 'exit');
  }
}

/** A dump file holds the dates of expiry, so it would go stale. These are the arguments of RESTORE. */
async function dumpRedis(url) {
  const client = new Redis(url);
  const dump = async (key) => [
    key,
    Math.max(0, await client.pttl(key)),
    (await client.dumpBuffer(key)).toString('base64'),
  ];
  const keys = await Promise.all((await client.keys('*')).map(dump));
  client.disconnect();
  return keys;
}

mkdirSync(folder, { recursive: true });
const data = mkdtempSync(join(tmpdir(), 'nightfleet-'));
keep('sqlite-seats.json', JSON.stringify(await hostAndKill(['--data', data])));
for (const name of ['matches.db', 'matches.db-wal']) keep(name, readFileSync(join(data, name)));
rmSync(data, { recursive: true });

const redis = await startRedis();
keep('redis-seats.json', JSON.stringify(await hostAndKill(['--redis', redis.url])));
keep('redis-keys.json', JSON.stringify(await dumpRedis(redis.url)));
await redis.stop();
