// Builds the game into dist/game and, with --ssr, the nightfleet command into dist/cli. Also configures Vitest.
import { defineConfig } from 'vitest/config';

const command = {
  outDir: 'dist/cli',
  target: 'node20',
  rolldownOptions: { output: { entryFileNames: 'nightfleet.js', banner: '#!/usr/bin/env node' } },
};

const game = {
  outDir: 'dist/game',
  assetsInlineLimit: 0,
  chunkSizeWarningLimit: 2000,
  // Phaser changes less often than the game, so browsers keep it cached across releases.
  rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'phaser', test: /node_modules\/phaser/ }] } } },
};

export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  envPrefix: 'NIGHTFLEET_',
  build: isSsrBuild ? command : game,
  // Node cannot import crypto-js's parts by their bare names.
  ssr: { noExternal: isSsrBuild ? ['crypto-js'] : [] },
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.js'],
          exclude: ['test/e2e/**'],
          globalSetup: 'test/support/find-redis.js',
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'e2e',
          include: ['test/e2e/**/*.test.js'],
          globalSetup: 'test/e2e/support/serve.js',
          fileParallelism: false,
          testTimeout: 240_000,
          hookTimeout: 60_000,
        },
      },
    ],
  },
}));
