// Finds or gets a Chromium for the tests and the screenshots, and launches it with no calls to the outside.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const isRoot = process.getuid?.() === 0;

function installed() {
  const onPath = NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));
  return process.env.PUPPETEER_EXECUTABLE_PATH ?? [...onPath, puppeteer.executablePath()].find(existsSync);
}

function after(command) {
  try {
    execSync(command, { stdio: 'inherit' });
  } catch {
    return undefined;
  }
  return installed();
}

/** In order: the environment's choice, one on PATH, Puppeteer's download, and Debian's package. */
export function findBrowser() {
  const canUseApt = isRoot && existsSync('/etc/debian_version');
  const found =
    installed() ??
    after('npx puppeteer browsers install chrome') ??
    (canUseApt ? after('apt-get update -qq && apt-get install -y -qq chromium') : undefined);
  if (!found) throw new Error('No browser found. Install Chromium or Chrome, or set PUPPETEER_EXECUTABLE_PATH.');
  return found;
}

export function launchBrowser(extraFlags = []) {
  const quiet = [
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    // Otherwise each profile starts two more processes for an address bar that is never shown.
    '--disable-features=PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  ];
  return puppeteer.launch({
    executablePath: findBrowser(),
    args: [
      '--disable-gpu',
      '--enable-unsafe-swiftshader',
      ...quiet,
      ...(isRoot ? ['--no-sandbox'] : []),
      ...extraFlags,
    ],
  });
}
