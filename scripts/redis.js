// Finds or gets redis-server, and runs a private one on a free loopback port, for the tests and the load runs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import which from 'which';
import { requireProgram } from './system-packages.js';

export const findRedis = () => requireProgram('Redis', () => which.sync('redis-server', { nothrow: true }));

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

export const DURABLE = ['--appendonly', 'yes', '--appendfsync', 'always'];

/** `kill` is SIGKILL, `start` brings it back on the same port and files, and `stop` also removes the files. */
export async function startRedis(settings = DURABLE) {
  const [program, port] = [findRedis(), await freePort()];
  const folder = mkdtempSync(join(tmpdir(), 'nightfleet-redis-'));
  const flags = ['--bind', '127.0.0.1', '--port', port, '--dir', folder, '--save', '', ...settings];
  let child, ended;
  const kill = () => (child.kill('SIGKILL'), ended);
  const start = () => {
    child = spawn(program, flags, { stdio: ['ignore', 'pipe', 'inherit'] });
    ended = once(child, 'close');
    let printed = '';
    return new Promise((resolve, reject) => {
      child.stdout.on('data', (output) => (printed += output).includes('Ready to accept connections') && resolve());
      ended.then(() => reject(new Error(`redis-server stopped:\n${printed}`)), reject);
    });
  };
  const stop = async () => {
    process.off('exit', kill);
    await kill();
    rmSync(folder, { recursive: true, force: true });
  };
  process.once('exit', kill);
  await start();
  return { url: `redis://127.0.0.1:${port}`, port, pid: () => child.pid, start, kill, stop };
}
