// The Vite plugin that puts a Brotli and a gzip copy beside each built asset, for the server to hand out.
import { constants } from 'node:zlib';
import { compression, defineAlgorithm } from 'vite-plugin-compression2';

/** The highest quality takes twice as long, to save 2%. */
const brotli = defineAlgorithm('brotliCompress', { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } });

/** Not a file that a host may edit in place, like index.html, whose copy would go stale. */
export const compressAssets = () =>
  compression({ include: /^(assets|languages)\/.*\.(js|css|json|svg)$/, algorithms: [brotli, 'gzip'] });
