// Installs the package as a user would, and plays what its command serves.
import { execFile, spawn } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../support/command';
import { openGame, useBrowser } from '../e2e/support/browser';

useBrowser();

// Under Vitest's variables the build would leave its plugins out.
const { VITEST: _vitest, NODE_ENV: _mode, ...env } = process.env;
const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout;
const SMALL = { width: 800, height: 600 };

/** The files of this checkout as a repository of their own, so that uncommitted work is tested too. */
async function repository() {
  const folder = scratchFolder();
  const files = await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter((name) => name && existsSync(name))) cpSync(file, join(folder, file));
  const git = (...args) =>
    run(
      folder,
      'git',
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.org',
      '-c',
      'commit.gpgsign=false',
      ...args,
    );
  await git('init', '--quiet');
  await git('add', '.');
  await git('commit', '--quiet', '--message', 'Test');
  return `git+file://${folder}`;
}

async function tarball() {
  const folder = scratchFolder();
  await run('.', 'npm', 'pack', '--ignore-scripts', '--silent', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

it.each([
  ['the packed tarball', tarball],
  ['a git URL', repository],
])('installing %s gives a command that serves a playable game, with only run-time dependencies', async (_, source) => {
  const home = scratchFolder();
  writeFileSync(join(home, 'package.json'), '{}');
  await run(home, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await source());
  expect(
    readdirSync(join(home, 'node_modules')).filter((name) => /^(phaser|vite|vitest|puppeteer|typescript)$/.test(name)),
  ).toEqual([]);

  const command = join(home, 'node_modules/.bin/nightfleet');
  expect((await run(home, command, '--version')).trim()).toBe(JSON.parse(readFileSync('package.json')).version);
  expect(await run(home, command, '--help')).toMatch(/^ +kiosk /m);
  const server = spawn(command, ['--port', '0', '--data', home], { cwd: home });
  onTestFinished(() => void server.kill('SIGKILL'));
  const url = await new Promise((resolve, reject) => {
    server.once('exit', () => reject(new Error('The command ended')));
    server.stdout.on('data', (output) => /http:\S+/.test(output) && resolve(/http:\S+/.exec(output)[0]));
  });
  const player = await openGame({ url, size: SMALL });
  await player.startSolo();
  expect(await player.play(2)).toHaveLength(2);
});
