// Serves the built game's files, with the compressed copies that the build has put beside its assets.
import type { IncomingMessage, ServerResponse } from 'node:http';
import expressStaticGzip from 'express-static-gzip';

export const pathOf = ({ url = '/' }: IncomingMessage): string => url.replace(/[?#].*/, '');

/** Built assets carry a hash of their content in their name. */
function setCaching(response: ServerResponse): void {
  const isAsset = pathOf(response.req).startsWith('/assets/');
  response.setHeader('Cache-Control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');
}

export function staticFiles(folder: string, onFault: (error: unknown) => void) {
  const serve = expressStaticGzip(folder, {
    enableBrotli: true,
    orderPreference: ['br'],
    serveStatic: { redirect: false, acceptRanges: false, lastModified: false, setHeaders: setCaching },
  });
  return (request: IncomingMessage, response: ServerResponse): void => {
    // The library finds compressed copies by `path`, which Express would have set.
    serve(Object.assign(request, { path: pathOf(request) }), response, (error?: { status?: number }) => {
      const status = error ? (error.status ?? 500) : 404;
      if (status >= 500) onFault(error);
      if (response.headersSent) return void response.destroy();
      for (const header of ['Cache-Control', 'Content-Encoding', 'Content-Length']) response.removeHeader(header);
      response.writeHead(status).end();
    });
  };
}
