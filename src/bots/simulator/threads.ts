import { on, once } from 'node:events';
import type { MessagePort, Worker } from 'node:worker_threads';
import type { Ruleset } from '../../content/ruleset';
import { clamp } from '../../core/lists';
import { type Batch, type Experiment, playBatch } from './play';
import { addTally, emptyTally, type Tally } from './tally';

export interface Job {
  experiment: Experiment;
  runs: number;
  threads: number;
  /** Starts a thread that calls `serveBatches`. */
  startWorker: () => Worker;
  onProgress: (soFar: Tally) => void;
  /** Stops early, with the runs that have finished. */
  signal: AbortSignal;
}

/** Short enough that threads finish together, and that little is lost to Ctrl-C. */
const BATCH_MILLISECONDS = 100;

/** A worker thread's whole job: each batch that arrives is answered with its tally. */
export async function serveBatches(port: MessagePort, ruleset: Ruleset): Promise<void> {
  for await (const [batch] of on(port, 'message'))
    port.postMessage(playBatch(batch as Batch, ruleset));
}

export async function simulateOnThreads(job: Job): Promise<Tally> {
  const { experiment, runs, threads, signal } = job;
  const total = emptyTally();
  let handedOut = 0;

  async function keepBusy(worker: Worker): Promise<void> {
    for (let size = 1; handedOut < runs;) {
      const first = handedOut + 1;
      handedOut = Math.min(runs, handedOut + size);
      const began = performance.now();
      worker.postMessage({ experiment, first, last: handedOut } satisfies Batch);
      const [tally] = (await once(worker, 'message', { signal })) as [Tally];
      addTally(total, tally);
      job.onProgress(total);
      const fitting = (size * BATCH_MILLISECONDS) / (performance.now() - began);
      size = clamp(Math.floor(fitting), 1, 2 * size);
    }
  }

  const workers = Array.from({ length: Math.min(threads, runs) }, job.startWorker);
  try {
    await Promise.all(workers.map(keepBusy));
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    // Once one thread has failed or been stopped, what the others still report is of no use.
    await Promise.all(workers.map((worker) => worker.on('error', () => {}).terminate()));
  }
  return total;
}
