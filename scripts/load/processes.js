// Server processes and sockets for the fault run and the benchmarks. All of it stays on loopback.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { PROTOCOL_VERSION } from '../../src/core/protocol/terms';
import { startRedis } from '../redis';

/** Runs a script that prints its address. `start` brings it back after `kill`, on a new port. */
export async function startProcess(script, args = []) {
  let child, ended;
  const running = {
    url: null,
    faults: [],
    kill() {
      running.url = null;
      child.kill('SIGKILL');
      return ended;
    },
    /** Its processor time in microseconds, and the most memory that it has had, in MB. */
    usage: async () => (child.send('usage'), (await once(child, 'message'))[0]),
    start() {
      const execArgv = ['--import', './scripts/load/probe.js'];
      child = fork(script, args, { execArgv, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
      ended = once(child, 'exit');
      ended.then(
        ([status, signal]) => signal === 'SIGKILL' || running.faults.push(`A server ended with ${status ?? signal}.`),
      );
      return new Promise((resolve, reject) => {
        child.stdout.setEncoding('utf8').on('data', (output) => {
          running.faults.push(...output.split('\n').filter((line) => line.includes('"event":"fault"')));
          const [, url] = /is at (http:\S+)/.exec(output) ?? [];
          if (url) resolve((running.url = url));
        });
        ended.then(() => reject(new Error(`${script} stopped before it printed an address.`)));
      });
    },
  };
  await running.start();
  return running;
}

/** The built command, with its real limits: one process on SQLite, or two on a Redis of their own. */
export async function startService(store) {
  const data = mkdtempSync(join(tmpdir(), 'nightfleet-'));
  const redis = store === 'Redis' ? await startRedis() : null;
  const flags = ['serve', '--port', '0', '--trust-proxy', ...(redis ? ['--redis', redis.url] : ['--data', data])];
  const servers = await Promise.all((redis ? [0, 1] : [0]).map(() => startProcess('dist/cli/nightfleet.js', flags)));
  async function stop() {
    await Promise.all([...servers.map((server) => server.kill()), redis?.stop()]);
    rmSync(data, { recursive: true, force: true });
  }
  return { servers, redis, stop };
}

/** A socket of player `number`, who has an address of their own in the header that a proxy would add. */
export function connect(url, number) {
  return io(url, {
    auth: { version: PROTOCOL_VERSION },
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
    extraHeaders: { 'X-Forwarded-For': `127.1.${number >> 8}.${number & 255}` },
  });
}
