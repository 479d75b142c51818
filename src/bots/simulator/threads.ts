import { on, once } from 'node:events';
import type { MessagePort, Worker } from 'node:worker_threads';
import type { Rulesets } from '../../content/ruleset';
import { clamp } from '../../core/lists';
import { Failure } from '../../storage/failure';
import { playBatch, type Batch, type Experiment } from './play';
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

/** A worker thread's whole job: each batch is answered with its tally, or with why it could not be saved. */
export async function serveBatches(port: MessagePort, rulesets: Rulesets): Promise<void> {
  for await (const [batch] of on(port, 'message')) {
    try {
      port.postMessage(playBatch(batch as Batch, rulesets));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      port.postMessage(error.message);
    }
  }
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
      const [tally] = (await once(worker, 'message', { signal })) as [Tally | string];
      if (typeof tally === 'string') throw new Failure(tally);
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
