import { readdirSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { ifPossible } from '../storage/failure';

/* V8's defaults suit a server. `npm run bench` shows what these are worth. */

/**
 * V8's flags come and go, and it complains on the player's screen of one that it does not know. So
 * each has the newest major version of Node that it is known to work in.
 */
type Flags = Readonly<Record<string, number>>;

/** For a game that does a little work at each key, and then waits. */
export const PLAY_FLAGS: Flags = {
  // Each step leaves a little garbage and keeps almost nothing, to which V8 would answer by growing
  // its heap for an hour.
  '--semi-space-growth-factor=1': 26,
  '--optimize-for-size': 26,
  // With so small a heap, waking other threads costs more than the work that they would take on.
  '--no-parallel-scavenge': 26,
  // Collecting short-lived garbage early means doing it between two keys, rather than during one.
  '--minor-gc-task-trigger=30': 26,
  // Most code runs only a few times for each key, and would never seem hot enough to optimize.
  '--interrupt-budget=16000': 20,
  // The compiler's threads keep the memory that their largest job needed.
  '--max-inlined-bytecode-size-cumulative=100': 26,
};

/** For threads that play one run after another. */
export const SIMULATION_FLAGS: Flags = {
  // A world outlives a few collections, so V8 would take to making every later one in the old space.
  '--no-allocation-site-pretenuring': 26,
  // Each thread compiles the whole game for itself, and with every processor busy that is not free.
  '--max-inlined-bytecode-size-cumulative=200': 26,
};

export function flagsFor(flags: Flags, nodeVersion = process.versions.node): string[] {
  return Object.keys(flags).filter((flag) => parseInt(nodeVersion) <= (flags[flag] ?? 0));
}

/**
 * V8 compiles on other threads, and Linux lets them take the processor from under a key. There each
 * thread has a priority of its own. Elsewhere there is no such list, and nothing is changed.
 */
function putOtherThreadsLast(): void {
  ifPossible(() => {
    const lower = Math.min(19, getPriority() + 10);
    for (const thread of readdirSync('/proc/self/task').map(Number)) {
      if (thread !== process.pid) setPriority(thread, lower);
    }
  });
}

export function tuneForPlay(): void {
  for (const flag of flagsFor(PLAY_FLAGS)) setFlagsFromString(flag);
  putOtherThreadsLast();
}

export function tuneForSimulation(): void {
  for (const flag of flagsFor(SIMULATION_FLAGS)) setFlagsFromString(flag);
}
