import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from './support/command';

function lint(files, keyword = 'import') {
  const project = scratchFolder();
  copyFileSync('.oxlintrc.json', join(project, '.oxlintrc.json'));
  for (const [file, from] of Object.entries(files)) {
    mkdirSync(dirname(join(project, 'src', file)), { recursive: true });
    writeFileSync(
      join(project, 'src', file),
      `${keyword} { thing } from '${from}';\nexport type Other = typeof thing;\n`,
    );
  }
  return spawnSync(process.execPath, [resolve('node_modules/oxlint/bin/oxlint')], { cwd: project, encoding: 'utf8' })
    .stdout;
}

it.each([
  ['core/ai/cheat.ts', '../referee/board'],
  ['core/rules/upward.ts', '../../game/engine'],
  ['core/match/draws.ts', 'phaser'],
  ['game/peek.ts', '../core/referee/views'],
  ['game/draws.ts', 'phaser'],
  ['game/upward.ts', '../view/theme'],
  ['game/input/upward.ts', '../shell/screen'],
  ['game/shell/upward.ts', '../career/saves'],
  ['game/menus/rules/upward.ts', '../../match/match'],
  ['game/match/upward.ts', '../modes/party/party'],
  ['game/modes/party/asks.ts', '../../venues/cabinet/cabinet'],
  ['game/modes/party/sideways.ts', '../duel/duel'],
  ['game/modes/party/sideways.ts', '../online'],
  ['game/venues/upward.ts', '../engine'],
  ['view/peek.ts', '../core/referee/state'],
  ['server/sideways.ts', '../game/engine'],
])('the linter stops %s from importing %s', (file, from) => {
  expect(lint({ [file]: from })).toContain('no-restricted-imports');
});

it.each(['import', 'import type'])('the linter stops a cycle by %s', (keyword) => {
  expect(lint({ 'core/a.ts': './b.ts', 'core/b.ts': './a.ts' }, keyword)).toContain('no-cycle');
});

it('the linter lets allowed imports through', () => {
  expect(
    lint({ 'core/match/fine.ts': '../referee/board', 'game/menus/fine.ts': '../../core/match/score' }),
  ).not.toContain('no-restricted-imports');
});
