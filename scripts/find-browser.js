// Finds or gets a Chromium for the tests and the screenshots, and launches it with no calls to the outside.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import puppeteer from 'puppeteer';
import which from 'which';
import BROWSERS from '../src/cli/browsers.json' with { type: 'json' };

const isRoot = process.getuid?.() === 0;

function installed() {
  const onPath = BROWSERS.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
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
