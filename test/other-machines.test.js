// What a clone needs in order to build and test away from Debian.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { howToInstall } from '../scripts/system-packages';
import { scratchFolder } from './support/command';

it.runIf(existsSync('.git'))('a checkout with Git’s usual Windows settings has no CRLF', () => {
  const [folder, files] = [scratchFolder(), ['src/main.ts', '.ci/run', 'test/fixtures/controls-v1.json']];
  execFileSync('git', ['-c', 'core.autocrlf=true', 'checkout-index', `--prefix=${folder}/`, ...files]);
  expect(files.filter((file) => readFileSync(`${folder}/${file}`).includes('\r'))).toEqual([]);
});

it.each([
  ['darwin', 'brew install redis'],
  ['win32', 'wsl --install'],
  ['linux', 'apt-get install redis-server'],
])('on %s a missing Redis is answered with "%s"', (platform, advice) => {
  expect(howToInstall('Redis', platform)).toContain(advice);
});
