// nightfleet kiosk: serves the game, and keeps a full-screen Chromium open on it for as long as it runs.
// Takes serve's flags, --browser and --no-pin; starts the browser again if it ends, or if its page falls silent.

import { spawn, type ChildProcess } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { at } from '../core/lists';
import { readFlags, UsageError } from './flags';
import { startServing } from './serve';
import { SERVE_FLAGS, serverOptions } from './serve-flags';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const SILENCE_MS = 60_000;
const RESTART_MS = 1000;
/** A browser that ends this soon, so many times running, cannot start at all. */
const FALSE_START = { ms: 5000, most: 5 };

const FLAGS = [
  '--kiosk',
  '--autoplay-policy=no-user-gesture-required',
  '--no-first-run',
  '--no-default-browser-check',
  '--noerrdialogs',
  '--hide-crash-restore-bubble',
  '--password-store=basic',
  '--disable-pinch',
  '--disable-features=Translate,OverscrollHistoryNavigation,TouchpadOverscrollHistoryNavigation',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function findBrowser(named: string | undefined): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = (named ? [named] : BROWSERS).flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = [...(named ? [named] : []), ...onPath].find(isProgram);
  if (found) return found;
  throw new UsageError(
    named
      ? `There is no program ${named}.`
      : 'No Chromium or Chrome was found. Install one, or name it with --browser.',
  );
}

export async function kiosk(args: string[]): Promise<void> {
  const flags = readFlags(args, { ...SERVE_FLAGS, browser: 'string', 'no-pin': 'boolean' });
  const options = serverOptions(flags);
  const program = findBrowser(flags.browser);
  let browser: ChildProcess | undefined;
  const watchdog = setTimeout(() => browser?.kill('SIGKILL'), SILENCE_MS).unref();
  const server = await startServing({ ...options, onWatchdog: () => watchdog.refresh() });
  const address = `${at(server.listening, 0)}?kiosk&watchdog${flags['no-pin'] ? '&no-pin' : ''}`;
  const profile = `--user-data-dir=${join(options.data, 'kiosk-profile')}`;
  // Chromium refuses to run as root with its sandbox on.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox', '--test-type'] : [];

  let isStopping = false;
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (isStopping = true) && browser?.kill());
  for (let falseStarts = 0; !isStopping;) {
    const startedAt = performance.now();
    const running = spawn(program, [...FLAGS, ...asRoot, profile, address], { stdio: 'ignore' });
    browser = running;
    watchdog.refresh();
    await new Promise((ended) => running.once('error', ended).once('exit', ended));
    falseStarts = performance.now() - startedAt < FALSE_START.ms ? falseStarts + 1 : 0;
    if (falseStarts === FALSE_START.most) {
      await server.close();
      throw new UsageError(
        `${program} keeps ending as soon as it starts. It needs a display, and its profile must not be open elsewhere.`,
      );
    }
    if (!isStopping) await new Promise((resume) => setTimeout(resume, RESTART_MS));
  }
}
