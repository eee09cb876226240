// Starts the built `nightfleet serve` on a free loopback port, for the browser tests and the screenshots.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Resolves to the printed address and a way to stop the server, which resolves to its exit status.
 * Its matches go in a temporary folder. `flags` come last, so they can overrule the port and the folder.
 */
export function serveBuild(flags = []) {
  const data = mkdtempSync(join(tmpdir(), 'nightfleet-'));
  const command = ['dist/cli/nightfleet.js', 'serve', '--port', '0', '--data', data, ...flags];
  const server = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] });
  const clearUp = () => {
    server.kill('SIGKILL');
    rmSync(data, { recursive: true, force: true });
    process.off('exit', clearUp);
  };
  process.once('exit', clearUp);
  const ended = new Promise((resolve) => server.once('close', resolve)).finally(clearUp);
  const stop = () => {
    server.kill();
    return ended;
  };

  let printed = '';
  return new Promise((resolve, reject) => {
    ended.then(() => reject(new Error('The server stopped before it printed an address. Run npm run build.')));
    server.stdout.on('data', (output) => {
      printed += output;
      const [url] = /http:\S+/.exec(output) ?? [];
      if (url) resolve({ url, stop, printed: () => printed });
    });
  });
}
