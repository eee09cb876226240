// Finds or gets redis-server, and runs a private one on a free loopback port, for the tests and the load runs.
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const installed = () =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'redis-server'))
    .find(existsSync);

/** One on PATH, or else, as root on Debian, the package. */
export function findRedis() {
  if (!installed() && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    try {
      execSync('apt-get update -qq && apt-get install -y -qq redis-server', { stdio: 'inherit' });
    } catch {
      // Said below.
    }
  }
  const found = installed();
  if (!found)
    throw new Error('No redis-server found on PATH. Install it: apt install redis-server, or brew install redis.');
  return found;
}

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
