// nightfleet kiosk: serves the game, and keeps a full-screen Chromium open on it for as long as it runs.
// Takes serve's flags, --browser and --no-pin; starts the browser again if it ends, or if its page falls silent.

import { spawn, type ChildProcess } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { at } from '../core/lists';
import { readFlags, UsageError } from './flags';
import { startServing } from './serve';
import { SERVE_FLAGS, serverOptions } from './serve-flags';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const SILENCE_MS = 60_000;
const RESTART_MS = 1000;
/** A browser that ends this often without ever having shown the game cannot start at all. */
const MOST_FALSE_STARTS = 5;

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
    return statSync(path).isFile();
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

/** With all the processes that it started, where the system has process groups. */
function endWholly(browser: ChildProcess | undefined): void {
  try {
    if (browser?.pid) process.kill(-browser.pid, 'SIGKILL');
  } catch {
    browser?.kill('SIGKILL');
  }
}

export async function kiosk(args: string[]): Promise<void> {
  const flags = readFlags(args, { ...SERVE_FLAGS, browser: 'string', 'no-pin': 'boolean' });
  const options = serverOptions(flags);
  const program = findBrowser(flags.browser);
  let browser: ChildProcess | undefined;
  let [hasWorked, isStopping] = [false, false];
  const watchdog = setTimeout(() => endWholly(browser), SILENCE_MS).unref();
  const onWatchdog = () => {
    hasWorked = true;
    watchdog.refresh();
  };
  const server = await startServing({ ...options, onWatchdog });
  if (!options.port)
    console.log('Scores, credits and settings belong to the port, so with --port 0 they are new each time.');
  const address = `${at(server.listening, 0)}?kiosk&watchdog${flags['no-pin'] ? '&no-pin' : ''}`;
  const profile = `--user-data-dir=${join(options.data, 'kiosk-profile')}`;
  // Chromium refuses to run as root with its sandbox on.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox', '--test-type'] : [];

  const stop = () => {
    isStopping = true;
    browser?.kill();
    void server.close();
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
  for (let starts = 1; !isStopping; starts++) {
    const running = spawn(program, [...FLAGS, ...asRoot, profile, address], { stdio: 'ignore', detached: true });
    browser = running;
    watchdog.refresh();
    await new Promise((ended) => running.once('error', ended).once('exit', ended));
    endWholly(running);
    if (!hasWorked && starts === MOST_FALSE_STARTS) {
      await server.close();
      throw new UsageError(
        `${program} keeps ending before it shows the game. It needs a display, and its profile must not be open elsewhere.`,
      );
    }
    if (!isStopping) await new Promise((resume) => setTimeout(resume, RESTART_MS));
  }
}
