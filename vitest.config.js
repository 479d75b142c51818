import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

/** The tests that have a long form, which are all that `npm run stress` runs. */
const STRESSED = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .map((name) => `test/${name}`)
  .filter((file) => file.endsWith('.test.ts'))
  .filter((file) => readFileSync(file, 'utf8').includes('/support/stress'));

export default defineConfig(({ mode }) => ({
  cacheDir: '.cache/vite',
  test: {
    include: mode === 'stress' ? STRESSED : ['test/**/*.test.ts'],
    env: mode === 'stress' ? { STRESS: process.env.STRESS ?? '20' } : {},
    reporters: process.env.CI ? ['default', './test/support/no-skips.ts'] : ['default'],
    // Speed is the benchmark's business: a slow machine must not fail a test.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
}));
