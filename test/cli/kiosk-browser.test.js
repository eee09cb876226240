import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { findBrowser, profileFolder } from '../../src/cli/kiosk-browser';
import { scratchFolder } from '../support/command';

afterEach(() => vi.unstubAllEnvs());

function program(path, script = '') {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return path;
}

// What is installed at a fixed path comes first, and cannot be hidden.
const hasFixedBrowser = process.platform !== 'linux' || existsSync('/snap/bin/chromium');

it.skipIf(hasFixedBrowser).each([
  ['ProgramFiles', 'Google/Chrome/Application/chrome.exe'],
  ['ProgramFiles(x86)', 'Google/Chrome/Application/chrome.exe'],
  ['LOCALAPPDATA', 'Chromium/Application/chrome.exe'],
  ['HOME', 'Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
])('the kiosk finds a browser that is not on the PATH, in %s', (name, path) => {
  const folder = scratchFolder();
  vi.stubEnv('PATH', folder);
  vi.stubEnv(name, folder);
  expect(() => findBrowser()).toThrow('name it with --browser');
  const installed = program(join(folder, path));
  expect(findBrowser()).toBe(installed);
});

describe.skipIf(process.platform === 'win32')("the kiosk's profile", () => {
  function ubuntu() {
    const home = scratchFolder();
    vi.stubEnv('HOME', home);
    symlinkSync(program(join(home, 'bin/snap')), join(home, 'bin/chromium'));
    const wrapper = program(join(home, 'bin/chromium-browser'), 'exec /snap/bin/chromium "$@"');
    return { home, snaps: [join(home, 'bin/chromium'), wrapper], plain: program(join(home, 'bin/chrome')) };
  }

  it("is in a snap's own folder where the data folder is closed to it, and differs with that", () => {
    const { home, snaps } = ubuntu();
    const folders = [join(home, '.local/share/nightfleet'), '/var/lib/nightfleet'].flatMap((data) =>
      snaps.map((snap) => profileFolder(snap, data)),
    );
    expect(folders.map(dirname)).toEqual(Array(4).fill(join(home, 'snap/chromium/common')));
    expect(new Set(folders).size).toBe(2);
  });

  it('is otherwise in the data folder', () => {
    const { home, snaps, plain } = ubuntu();
    for (const [browser, data] of [
      [plain, join(home, '.local')],
      [snaps[0], join(home, 'arcade')],
      [snaps[0], '/media/stick'],
    ])
      expect(profileFolder(browser, data)).toBe(join(data, 'kiosk-profile'));
  });
});
