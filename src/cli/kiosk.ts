// nightfleet kiosk: serves the game, and keeps a full-screen Chromium open on it.
// The browser is started again if it ends, or if its page falls silent.

import { spawn, type ChildProcess } from 'node:child_process';
import { at } from '../core/lists';
import { text, UsageError } from './flags';
import { findBrowser, profileFolder } from './kiosk-browser';
import { startServing } from './serve';
import { serverOptions, servingCommand } from './serve-flags';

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

/** With all the processes that it started, where the system has process groups. */
function endWholly(browser: ChildProcess | undefined): void {
  try {
    if (browser?.pid) process.kill(-browser.pid, 'SIGKILL');
  } catch {
    browser?.kill('SIGKILL');
  }
}

export const kiosk = servingCommand('kiosk')
  .description('serve, and keep Chromium open full screen as an arcade cabinet')
  .option('--browser <PROGRAM>', 'the browser, if no Chromium or Chrome is found', text('--browser'))
  .option('--no-pin', "open the operator's menu without its PIN");

kiosk.action(async (flags) => {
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
  const address = `${at(server.listening, 0)}?kiosk&watchdog${flags.pin ? '' : '&no-pin'}`;
  const folder = profileFolder(program, options.data);
  console.log(`The browser keeps scores, credits and settings in ${folder}`);
  const profile = `--user-data-dir=${folder}`;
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
});
