// Starts the built `nightfleet serve` on a free loopback port, for the browser tests and the screenshots.
import { spawn } from 'node:child_process';

/** Resolves to the printed address and a way to stop the server. */
export function serveBuild() {
  const server = spawn(process.execPath, ['dist/cli/nightfleet.js', 'serve', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.once('exit', () => server.kill());
  return new Promise((resolve, reject) => {
    server.once('exit', () => reject(new Error('The server stopped before it printed an address. Run npm run build.')));
    server.stdout.on('data', (output) => {
      const [url] = /http:\S+/.exec(output) ?? [];
      if (url) resolve({ url, stop: () => server.kill() });
    });
  });
}
