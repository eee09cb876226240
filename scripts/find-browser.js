// Finds or gets a Chromium for the tests and the screenshots, and launches it with no calls to the outside.
import { existsSync } from 'node:fs';
import puppeteer from 'puppeteer';
import which from 'which';
import BROWSERS from '../src/cli/browsers.json' with { type: 'json' };
import { isRoot, requireProgram, tryToRun } from './system-packages.js';

function installed() {
  const onPath = BROWSERS.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
  return process.env.PUPPETEER_EXECUTABLE_PATH ?? [...onPath, puppeteer.executablePath()].find(existsSync);
}

/** In order: `PUPPETEER_EXECUTABLE_PATH`, one on PATH, Puppeteer's download, and Debian's package. */
export function findBrowser() {
  if (!installed()) tryToRun('npx puppeteer browsers install chrome');
  return requireProgram('Chromium', installed);
}

/** With `hasGpuProcess` canvases are drawn as on a graphics card, though by emulation, which is slow. */
export function launchBrowser(extraFlags = [], { hasGpuProcess = false } = {}) {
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
      ...(hasGpuProcess ? ['--use-angle=swiftshader', '--ignore-gpu-blocklist'] : ['--disable-gpu']),
      '--enable-unsafe-swiftshader',
      ...quiet,
      ...(isRoot ? ['--no-sandbox'] : []),
      ...extraFlags,
    ],
  });
}
