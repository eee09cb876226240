// Files: reads what a command is pointed at.
// Takes a path and a limit on its size; gives its bytes, or says plainly why not.
import { closeSync, openSync, readSync } from 'node:fs';
import { UsageError } from './flags';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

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
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot read ${path}: ${CAUSES[code] ?? message}.`);
  }
  if (bytes.length > most) throw new UsageError(`Cannot read ${path}: it is larger than ${mostMegabytes} MB.`);
  return bytes;
}
