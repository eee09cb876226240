// Static files: hands out the built game, compressed and cacheable.
// Takes the game's folder; gives answers to requests. A file is read and compressed once, and again if it is rebuilt.
import { readFile, stat } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ico': 'image/x-icon',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};
const COMPRESSIBLE = /^text|json|xml/;

/** The best first. Brotli's highest quality would keep the first visitor waiting for seconds. */
const PACKERS = {
  br: (bytes: Buffer) => promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }),
  gzip: (bytes: Buffer) => promisify(gzip)(bytes),
};
type Encoding = keyof typeof PACKERS;

function encodingFor(accepted = ''): Encoding | undefined {
  const offers = accepted.split(',').filter((offer) => !/;\s*q=0(\.0*)?\s*$/.test(offer));
  const names = offers.map((offer) => offer.replace(/;.*/, '').trim());
  return (['br', 'gzip'] as const).find((name) => names.includes(name));
}

/** `null` for a path that is malformed, hidden, or leads out of the folder. */
function nameOf(path: string): string | null {
  try {
    const name = decodeURIComponent(path).replace(/\/$/, '/index.html');
    return /(^|\/)\.|[\\:]/.test(name) ? null : name;
  } catch {
    return null;
  }
}

export class StaticFiles {
  private readonly bodies = new Map<string, { tag: string; body: Promise<Buffer> }>();

  constructor(private readonly folder: string) {}

  async answer(path: string, { headers }: IncomingMessage, response: ServerResponse): Promise<void> {
    const name = nameOf(path);
    const file = join(this.folder, name ?? '');
    const found = name === null ? null : await stat(file).catch(() => null);
    if (!found?.isFile()) return void response.writeHead(404).end();

    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    const tag = `W/"${found.size}-${found.mtime.getTime()}"`;
    const caching = {
      // Built assets carry a hash of their content in their name.
      'Cache-Control': path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
      ETag: tag,
      Vary: 'Accept-Encoding',
    };
    if (headers['if-none-match']?.includes(tag)) return void response.writeHead(304, caching).end();

    const encoding = COMPRESSIBLE.test(type) ? encodingFor(headers['accept-encoding']) : undefined;
    // Where letter case does not count, one file has many names.
    const body = await this.bodyOf(`${file.toLowerCase()} ${encoding}`, tag, async () => {
      const bytes = await readFile(file);
      return encoding ? PACKERS[encoding](bytes) : bytes;
    });
    if (encoding) response.setHeader('Content-Encoding', encoding);
    response.writeHead(200, { ...caching, 'Content-Type': type, 'Content-Length': body.length }).end(body);
  }

  private bodyOf(key: string, tag: string, make: () => Promise<Buffer>): Promise<Buffer> {
    const kept = this.bodies.get(key);
    if (kept?.tag === tag) return kept.body;
    const body = make();
    this.bodies.set(key, { tag, body });
    body.catch(() => this.bodies.delete(key));
    return body;
  }
}
