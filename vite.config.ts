// Builds the game into dist/game and, with --ssr, the nightfleet command into dist/cli. Also configures Vitest.
import { availableParallelism } from 'node:os';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { compressAssets } from './scripts/compress-assets.js';
import { languages } from './scripts/languages/plugin.js';
import { leanPhaser } from './scripts/lean-phaser.js';

const command = {
  outDir: 'dist/cli',
  target: 'node20',
  rolldownOptions: { output: { entryFileNames: 'nightfleet.js', banner: '#!/usr/bin/env node' } },
};

const game = {
  outDir: 'dist/game',
  // The oldest that have what the code uses. early.js tells older ones, and documentation/browsers.md says why.
  target: ['chrome110', 'edge110', 'firefox125', 'safari16.4', 'ios16.4'],
  // No screen should be without its ships, and each is smaller than the cost of asking for it.
  assetsInlineLimit: (file: string) => file.includes('/ships/'),
  chunkSizeWarningLimit: 800,
  // Phaser changes less often than the game, so browsers keep it cached across releases.
  rolldownOptions: {
    checks: { pluginTimings: false },
    output: {
      codeSplitting: {
        groups: [
          { name: 'phaser', test: /node_modules\/phaser/, tags: ['$initial'] },
          { name: 'game', tags: ['$initial'] },
        ],
      },
    },
  },
};

/** Where the game will be published. Some sites that unfurl a link take only a whole address for its picture. */
const published = process.env.NIGHTFLEET_SITE?.replace(/\/*$/, '/').replace(/^\/$/, '');

// index.html also runs when it is opened straight from a clone: it names early.js where it lies, and says what to run.
const builtPage = {
  name: 'built-page',
  transformIndexHtml: {
    order: 'pre',
    handler: (html: string) =>
      html
        .replace('assets/public/early.js', 'early.js')
        .replace(/<span data-unbuilt>.*?<\/span>/s, '')
        .replace('card.jpg', (picture) => (published ? new URL(picture, published).href : picture)),
  },
} as const;

const icon = (name: string, side: number, purpose = 'any') => ({
  src: `icon-${name}.png`,
  sizes: `${side}x${side}`,
  type: 'image/png',
  purpose,
});

// The page registers the worker itself, so that it can hold an update back: see src/view/page/offline.ts.
const installable = () =>
  VitePWA({
    injectRegister: false,
    manifest: {
      name: 'Nightfleet',
      short_name: 'Nightfleet',
      description: 'Battleship as an arcade game.',
      display: 'standalone',
      categories: ['games'],
      background_color: '#06101d',
      theme_color: '#06101d',
      icons: [icon('192', 192), icon('512', 512), icon('maskable', 512, 'maskable')],
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,json,svg,woff2}'],
      // A language is kept once it has been used. Its name has no hash, so that the last copy outlasts an update.
      globIgnores: ['languages/**'],
      runtimeCaching: [
        {
          urlPattern: /\/languages\/[^/]+$/,
          handler: 'NetworkFirst',
          options: { cacheName: 'languages', networkTimeoutSeconds: 3 },
        },
      ],
      // With `?sign-in` the page comes from the network, so that a proxy can ask for one: see src/view/page/site.ts.
      ignoreURLParametersMatching: [/^(?!sign-in$)/],
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });

export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  // Whatever matches is given to the page, and NIGHTFLEET_REDIS_PASSWORD must not be.
  envPrefix: 'NIGHTFLEET_SERVER',
  publicDir: isSsrBuild ? false : 'assets/public',
  plugins:
    isSsrBuild || process.env.VITEST ? [] : [leanPhaser(), builtPage, languages(), installable(), compressAssets()],
  build: isSsrBuild ? command : game,
  // Node cannot import crypto-js's parts by their bare names.
  ssr: { noExternal: isSsrBuild ? ['crypto-js'] : [] },
  test: {
    // Tests of browsers and servers spend part of their time waiting, so there is a worker more than there are cores.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.js'],
          exclude: ['test/e2e/**', 'test/full/**', 'test/browsers/**'],
          globalSetup: 'test/support/find-redis.js',
          // Importing the game afresh for each file would take longer than most of them run.
          isolate: false,
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'e2e',
          include: ['test/e2e/**/*.test.js'],
          globalSetup: 'test/e2e/support/serve.js',
          testTimeout: 240_000,
          hookTimeout: 60_000,
        },
      },
      {
        // The long runs, which `npm run test:full` adds to `npm test`.
        test: {
          name: 'full',
          include: ['test/full/**/*.test.js'],
          globalSetup: 'test/e2e/support/serve.js',
          sequence: { groupOrder: 1 },
          testTimeout: 400_000,
          hookTimeout: 60_000,
        },
      },
      {
        // Firefox and WebKit.
        test: {
          name: 'browsers',
          include: ['test/browsers/**/*.test.js'],
          sequence: { groupOrder: 2 },
          testTimeout: 180_000,
          hookTimeout: 60_000,
        },
      },
    ],
  },
}));
