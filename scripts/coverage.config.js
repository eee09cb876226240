// For `npm run coverage`: the unit tests of the rules and of storage, and the share of lines that they must reach.
import { defineConfig } from 'vitest/config';

const folders = ['src/core/rules', 'src/core/referee', 'src/core/match', 'src/game/storage'].map(
  (path) => `${path}/**`,
);

export default defineConfig({
  test: {
    include: ['test/core/**/*.test.js', 'test/game/**/*.test.js'],
    // These play so many games that counting their lines would take minutes.
    exclude: ['test/core/ai/**', 'test/game/online/**'],
    testTimeout: 240_000,
    coverage: {
      enabled: true,
      include: folders,
      reporter: ['text', 'html'],
      thresholds: Object.fromEntries(folders.map((folder) => [folder, { lines: 95 }])),
    },
  },
});
