import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const CACHE = '.cache/vite';
const FILES = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .map((name) => `test/${name}`)
  .filter((file) => file.endsWith('.test.ts'));

const holds = (pattern) => (file) => pattern.test(readFileSync(file, 'utf8'));
const hasLongForm = holds(/\/support\/stress/);
/** A file that replaces a module, weighs the heap or limits its process needs one to itself. */
const needsIsolation = holds(/vi\.mock\(|heapUsed|withRoomFor/);

export default defineConfig(({ mode }) => {
  const files = mode === 'stress' ? FILES.filter(hasLongForm) : FILES;
  const project = (name, isolate) => ({
    cacheDir: CACHE,
    test: {
      name,
      isolate,
      include: files.filter((file) => needsIsolation(file) === isolate),
      env: mode === 'stress' ? { STRESS: process.env.STRESS ?? '20' } : {},
      // Speed is the benchmark's business: a slow machine must not fail a test.
      testTimeout: 180_000,
      hookTimeout: 180_000,
    },
  });
  return {
    cacheDir: CACHE,
    test: {
      // Sharing a process halves the time, since the game is loaded and optimized only once.
      projects: [project('isolated', true), project('shared', false)],
      // Many tests wait for a terminal, so there is work for more workers than there are cores.
      maxWorkers: availableParallelism() + 1,
      reporters: process.env.CI ? ['default', './test/support/no-skips.ts'] : ['default'],
    },
  };
});
