import { setImmediate as nextTurn } from 'node:timers/promises';
import { perform, type Analyst } from '../../src/bots/review/tasks';
import type { Store } from '../../src/storage/types';

/** Analysts who work on the test's own thread, since only the built game can start others. */
export const analystsOf =
  (store: Store) =>
  (file: string): Analyst => {
    let dismissed = false;
    return {
      async work(task, hear) {
        if (dismissed) return;
        for (const result of perform(await store.openReplay(file), task)) {
          await nextTurn();
          if (dismissed) return new Promise(() => undefined);
          hear(result);
        }
      },
      dismiss: () => void (dismissed = true),
    };
  };
