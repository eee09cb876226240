import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from './support/command';

function lint(files) {
  const project = scratchFolder();
  copyFileSync('.oxlintrc.json', join(project, '.oxlintrc.json'));
  for (const [file, from] of Object.entries(files)) {
    mkdirSync(dirname(join(project, 'src', file)), { recursive: true });
    writeFileSync(join(project, 'src', file), `import { thing } from '${from}';\nexport const other = thing;\n`);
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
  ['view/peek.ts', '../core/referee/state'],
  ['server/sideways.ts', '../game/engine'],
])('the linter stops %s from importing %s', (file, from) => {
  expect(lint({ [file]: from })).toContain('no-restricted-imports');
});

it('the linter stops a cycle, and lets an allowed import through', () => {
  expect(lint({ 'core/a.ts': './b.ts', 'core/b.ts': './a.ts' })).toContain('no-cycle');
  expect(lint({ 'core/match/fine.ts': '../referee/board' })).not.toContain('no-restricted-imports');
});
