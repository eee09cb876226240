import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { freePort } from '../../scripts/redis';
import { serveBuild } from '../../scripts/serve-build';
import { nightfleet, scratchFile, scratchFolder } from '../support/command';
import { battle, scratchRedis, until } from '../support/wire';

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
