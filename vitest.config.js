import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.cache/vite',
  test: {
    include: ['test/**/*.test.ts'],
    reporters: process.env.CI ? ['default', './test/support/no-skips.ts'] : ['default'],
    // Speed is the benchmark's business: a slow machine must not fail a test.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
