import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { expect, it, onTestFinished, vi } from 'vitest';
import { DURABLE, freePort } from '../../scripts/redis';
import { serveBuild } from '../../scripts/serve-build';
import { LogOutput } from '../../src/cli/log-output';
import { findServer } from '../../src/game/modes/online/find-server';
import { nightfleet, scratchFile, scratchFolder } from '../support/command';
import { Headless } from '../support/headless';
import { battle, healthOf, playOn, scratchRedis, until } from '../support/wire';

function refusalOf(...flags) {
  const { status, stdout, stderr } = nightfleet('serve --port 0', ...flags);
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([1, '', 1]);
  expect(stderr).not.toContain('hunter2');
  return stderr;
}

it.each([
  ['--public-url fleet.test', '--public-url needs an address like https://'],
  ['--allow-origin https://a.test,*', '--allow-origin needs an address'],
  ['--redis http://:hunter2@127.0.0.1', '--redis needs an address like redis://'],
  ['--reddis=redis://:hunter2@127.0.0.1', "Unknown option '--reddis=redis://127.0.0.1'"],
  ['--port redis://:hunter2@127.0.0.1', '--port needs a whole number'],
  ['redis://:hunter2@127.0.0.1', 'Did not expect "redis://127.0.0.1"'],
])('refuses `serve %s` in one plain line', (line, reason) => expect(refusalOf(...line.split(' '))).toContain(reason));

it('says so when its store cannot be used', async () => {
  expect(refusalOf('--data', join(scratchFile(''), 'data'))).toContain('Cannot keep matches in');
  expect(refusalOf('--data', join(scratchFile('Not a database. '.repeat(99), 'matches.db'), '..'))).toContain(
    'not a database',
  );
  expect(refusalOf('--redis', `redis://:hunter2@127.0.0.1:${await freePort()}`)).toContain('ECONNREFUSED');
  const { url } = await scratchRedis(['--requirepass', 'other']);
  expect(refusalOf('--redis', url.replace('//', '//:hunter2@'))).toContain('WRONGPASS');
});

it('takes Redis’s password from the environment, and a Redis that can lose games only with consent', async () => {
  const password = 'hunter2 %41@/#';
  const { url } = await scratchRedis(['--requirepass', password]);
  vi.stubEnv('NIGHTFLEET_REDIS_PASSWORD', password);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(refusalOf('--redis', url)).toMatch(/appendonly yes and appendfsync always.*--allow-unsafe-redis/);
  const server = await serveBuild(['--redis', url, '--allow-unsafe-redis']);
  onTestFinished(server.stop);
  await battle(server);
});

/** Starts the command, through `wrapper` if there is one. */
async function start(flags, wrapper = []) {
  const [program, ...args] = [...wrapper, process.execPath, 'dist/cli/nightfleet.js', '--port', '0', ...flags];
  const child = spawn(program, args, { detached: true });
  const ended = once(child, 'exit');
  const stop = () => (child.exitCode === null && !child.signalCode && process.kill(-child.pid), ended);
  onTestFinished(stop);
  const [printed] = await once(child.stdout, 'data');
  return { child, stop, url: /(http:\S+)\//.exec(printed)[1] };
}

it.runIf(process.platform === 'linux')('leaves no password on its command line', async () => {
  const { url } = await scratchRedis([...DURABLE, '--requirepass', 'hunter2']);
  const { child } = await start(['--redis', url.replace('//', '//:hunter2@')]);
  const shown = readFileSync(`/proc/${child.pid}/cmdline`, 'utf8');
  expect([shown.includes(url), shown.includes('hunter2')]).toEqual([true, false]);
});

it('plays on when its log’s reader has gone, and says so once', async () => {
  const server = await start(['--data', scratchFolder()]);
  let complaints = '';
  server.child.stderr.on('data', (output) => (complaints += output));
  server.child.stdout.destroy();
  for (const pair of [await battle(server), await battle(server)]) await playOn(pair, 2);
  expect(await healthOf(server)).toBe(200);
  await until(() => expect(complaints).toMatch(/^The log cannot be written .*\n$/));
  expect(await server.stop()).toEqual([0, null]);
});

it('keeps only so much of its log for a reader that has stalled', () => {
  const [stalled, complaints] = [new Writable({ write() {} }), new PassThrough()];
  const output = new LogOutput(stalled, complaints);
  for (let line = 0; line < 3000; line++) output.print('x'.repeat(999));
  expect(stalled.writableLength).toBe(1_000_000);
  expect(String(complaints.read())).toContain('nothing is reading it');
});

it.runIf(spawnSync('strace', ['true']).status === 0)(
  'answers a move only after another thread has synced it',
  async () => {
    const trace = join(scratchFolder(), 'trace');
    const strace = ['strace', '-f', '-y', '-s', '80', '-e', 'trace=pwrite64,fsync,fdatasync,write,writev', '-o', trace];
    const server = await start(['--data', scratchFolder()], strace);
    await playOn(await battle(server), 10);
    await server.stop();

    const calls = readFileSync(trace, 'utf8').split('\n');
    const answers = calls.flatMap((call, index) => (/\\"value\\":\{\\"number/.test(call) ? [index] : [])).slice(-10);
    expect(answers).toHaveLength(10);
    for (const [move, answer] of answers.entries()) {
      const before = calls.slice(answers[move - 1] ?? 0, answer);
      const written = before.findLastIndex((call) => /pwrite64.*matches\.db-wal/.test(call));
      const synced = before.slice(written).find((call) => /sync(\(.*-wal>| resumed>)\) += 0/.test(call));
      expect([written >= 0, synced]).toEqual([true, expect.any(String)]);
      expect(parseInt(synced)).not.toBe(parseInt(calls[answer]));
    }
  },
);

it('says who can join, keeps a second server out of its folder, stops cleanly and resumes its games', async () => {
  const data = scratchFolder();
  const first = await serveBuild(['--data', data]);
  onTestFinished(first.stop);
  const [mover] = await battle(first);
  expect(refusalOf('--data', data)).toContain('already in use by another Nightfleet');
  expect(await first.stop()).toBe(0);
  const [, reach, , ...logs] = first.printed().trim().split('\n');
  expect(reach).toMatch(/Only this computer.*--host/);
  expect(logs.map((line) => JSON.parse(line).event)).toEqual(['started', 'game-began', 'stopped']);

  const second = await serveBuild(['--data', data, '--public-url', 'https://fleet.test']);
  onTestFinished(second.stop);
  await until(() => expect(second.printed()).toContain('Anyone can join online games, at https://fleet.test/'));
  expect((await mover.reload(second)).game.view).toEqual(mover.game.view);
});

it('says that saves belong to the port that is taken', async () => {
  const { url, stop } = await serveBuild();
  onTestFinished(stop);
  const { port } = new URL(url);
  expect(refusalOf('--port', port, '--data', scratchFolder())).toContain(`those made on ${port} will not show`);
});

it('where libsql has no binary, serves the game, says what online play lacks, and hosts matches on Redis', async () => {
  const otherChip = `Object.defineProperty(process, 'arch', { value: '${process.arch === 'x64' ? 'arm64' : 'x64'}' })`;
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(scratchFile(otherChip, 'chip.cjs'))}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const server = await serveBuild();
  onTestFinished(server.stop);
  expect(await (await fetch(server.url)).text()).toContain('<title>Nightfleet');
  const game = await Headless.start({ server: server.url });
  expect((await findServer(game.site)).message).toContain('no SQLite');
  expect(await server.stop()).toBe(0);
  expect(server.printed()).toMatch(/Online play is off.*\n.*--redis[^]*sqlite-missing/);

  const withRedis = await serveBuild(['--redis', (await scratchRedis()).url]);
  onTestFinished(withRedis.stop);
  await playOn(await battle(withRedis), 2);
});
