// Turns a text file's bytes into text with plain line ends. It reads UTF-8, and UTF-16 that has a byte order mark.
// Any other bytes could be one of many encodings, so they are refused.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { ok, refuse, type Result } from '../result';

export function decodeText(bytes: Uint8Array): Result<string> {
  let text: string;
  try {
    text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse('not-utf-8');
  }
  // Unmarked UTF-16 can pass for UTF-8 that is full of zeros.
  if (text.includes('\0')) return refuse('not-utf-8');
  // Old tools end a file with Ctrl+Z, and joined files can have a mark in the middle.
  return ok(text.replaceAll('\ufeff', '').replaceAll('\x1a', '').replace(/\r\n?/g, '\n'));
}
