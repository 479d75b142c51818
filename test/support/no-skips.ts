import type { Reporter, TestModule } from 'vitest/node';

/** In CI, a test that did not run is a test that failed. */
export default class NoSkips implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]) {
    const skipped = modules.flatMap((module) => [...module.children.allTests('skipped')]);
    for (const test of skipped) console.error(`Skipped, which CI forbids: ${test.fullName}`);
    if (skipped.length > 0) process.exitCode = 1;
  }
}
