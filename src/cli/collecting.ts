import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Session } from '../storage/types';

/** How much the heap may grow before a full collection is worth its time. */
const SLACK_BYTES = 2 ** 21;

let collect: (() => void) | undefined;
let heapAfterCollecting = 0;

function collectIfGrown(): void {
  if (getHeapStatistics().used_heap_size < heapAfterCollecting + SLACK_BYTES) return;
  if (!collect) {
    setFlagsFromString('--expose-gc');
    collect = runInNewContext('globalThis.gc') as typeof collect;
  }
  collect?.();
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
    scene = view.scene;
  });
}
