// Decode: a text file as editors really save it becomes plain text with plain line ends.
// Takes bytes in UTF-8, UTF-16 or Windows-1252, with or without a byte order mark; gives the text.

/** Browsers and Node both have it, but it is not part of the language, so the core's types lack it. */
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** The letters that Windows-1252 has where Latin-1 has control codes, from 0x80 on. */
const WINDOWS_LETTERS = '€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ';

function decodeBytes(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a mark, UTF-16 shows in the zero half of its first letter.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => WINDOWS_LETTERS[byte - 0x80] ?? String.fromCharCode(byte)).join('');
  }
}

export function decodeText(bytes: Uint8Array): string {
  // Old tools end a file with Ctrl+Z, and joined files can have a mark in the middle.
  return decodeBytes(bytes).replaceAll('\ufeff', '').replaceAll('\x1a', '').replace(/\r\n?/g, '\n');
}
