// Reads and writes the files that a command is pointed at, or says plainly why it cannot.
import { closeSync, mkdirSync, openSync, readSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { UsageError } from './flags';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOTDIR: 'a file stands where a folder is needed',
  EEXIST: 'a file is in the way',
  ENOSPC: 'the disk is full',
};

function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

function readUpTo(path: string, most: number): Buffer {
  const file = openSync(path, 'r');
  try {
    const buffer = Buffer.allocUnsafe(most);
    let length = 0;
    for (let read = 1; read && length < most; length += read)
      read = readSync(file, buffer, length, most - length, null);
    return buffer.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

/** Never reads further than the limit, so a pipe that has no end is refused as quickly as a huge file. */
export function readBytes(path: string, mostMegabytes: number): Uint8Array {
  const most = mostMegabytes * 2 ** 20;
  let bytes: Buffer;
  try {
    bytes = readUpTo(path, most + 1);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${causeOf(error)}.`);
  }
  if (bytes.length > most) throw new UsageError(`Cannot read ${path}: it is larger than ${mostMegabytes} MB.`);
  return bytes;
}

/** Makes the file's folder if need be, and never overwrites a file. */
export function writeNewFile(path: string, content: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { flag: 'wx' });
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${causeOf(error)}.`);
  }
}
