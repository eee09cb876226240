// Runs the built nightfleet command, and writes files for it to read.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export const nightfleet = (line, ...more) =>
  spawnSync(process.execPath, ['dist/cli/nightfleet.js', ...line.split(' '), ...more], {
    encoding: 'utf8',
    timeout: 50_000,
  });

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'nightfleet-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function scratchFile(content, name = 'file') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** The same text as different editors save it. */
export const savedAs = {
  'UTF-8 with a BOM and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};
