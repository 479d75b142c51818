import { readdirSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { ifPossible } from '../storage/failure';
import type { Session } from '../storage/types';

/* V8's defaults suit a server. `npm run bench` shows what these are worth. */

const INLINE_LITTLE = '--max-inlined-bytecode-size-cumulative=200';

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

/** For a game that does a little work at each key, and then waits. */
export function tuneForPlay(): void {
  // Each step leaves a little garbage and keeps almost nothing, to which V8 would answer by growing
  // its heap for an hour.
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--optimize-for-size');
  // With so small a heap, waking other threads costs more than the work that they would take on.
  setFlagsFromString('--no-parallel-scavenge');
  // Collecting short-lived garbage early means doing it between two keys, rather than during one.
  setFlagsFromString('--minor-gc-task-trigger=30');
  // Most code runs only a few times for each key, and would never seem hot enough to optimize.
  setFlagsFromString('--interrupt-budget=8000');
  // The compiler's threads keep the memory that their largest job needed.
  setFlagsFromString(INLINE_LITTLE);
  putOtherThreadsLast();
}

/** How much the heap may grow before a full collection is worth its time. */
const SLACK_BYTES = 2 ** 21;

let collect: (() => void) | undefined;
let heapAfterCollecting = 0;

function collectIfGrown(): void {
  if (getHeapStatistics().used_heap_size < heapAfterCollecting + SLACK_BYTES) return;
  if (!collect) {
    setFlagsFromString('--expose-gc');
    collect = runInNewContext('gc') as () => void;
  }
  collect();
  heapAfterCollecting = getHeapStatistics().used_heap_size;
}

/**
 * A full collection takes as long as a frame, and V8 would start one at any key. After a change of
 * scene the player is reading, and keys are dropped for a moment anyway, so it is done then.
 */
export function collectBetweenScenes(session: Session): void {
  let { scene } = session.frame().view;
  session.onStep(({ view }) => {
    if (view.scene !== scene) setImmediate(collectIfGrown).unref();
    ({ scene } = view);
  });
}

/** For threads that play one run after another. */
export function tuneForSimulation(): void {
  // A world outlives a few collections, so V8 would take to making every later one in the old space.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Each thread compiles the whole game for itself, and with every processor busy that is not free.
  setFlagsFromString(INLINE_LITTLE);
}
