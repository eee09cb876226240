// Serve: hands out the built game over HTTP.
// Takes the game's folder, a host and a port; gives a listening server.
import { createServer, type Server } from 'node:http';
import sirv from 'sirv';

export interface ServeOptions {
  readonly folder: string;
  readonly host: string;
  readonly port: number;
}

/** The page may load from this server and from nowhere else. */
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'";

/** Rejects with the system's error if the address cannot be had. */
export function serveGame({ folder, host, port }: ServeOptions): Promise<Server> {
  const files = sirv(folder, {
    // Looks files up on each request, so that a rebuild under a running server is served whole.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // Built assets carry a hash of their content in their name.
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
      response.setHeader('Content-Security-Policy', POLICY);
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  const server = createServer((request, response) => files(request, response));
  return new Promise((resolve, reject) => server.once('error', reject).listen(port, host, () => resolve(server)));
}
