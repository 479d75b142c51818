import { setFlagsFromString } from 'node:v8';

/* V8's defaults suit a server. `npm run bench` shows what these are worth. */

/** For a game that does a little work at each key, and then waits. */
export function tuneForPlay(): void {
  // Each step leaves a little garbage and keeps almost nothing, to which V8 would answer by growing
  // its heap for an hour.
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--optimize-for-size');
  // With so small a heap, waking other threads costs more than the work that they would take on.
  setFlagsFromString('--no-parallel-scavenge');
  // Most code runs only a few times for each key, and would never seem hot enough to optimize.
  setFlagsFromString('--interrupt-budget=8000');
  // The compiler's threads keep the memory that their largest job needed.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
}

/** For threads that play one run after another. */
export function tuneForSimulation(): void {
  // A world outlives a few collections, so V8 would take to making every later one in the old space.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
