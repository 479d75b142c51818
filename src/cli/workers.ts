import { realpathSync } from 'node:fs';
import { Worker } from 'node:worker_threads';

/** The program is one file, so a worker is this same command, started again on a thread. */
export function startWorker(workerData: unknown): Worker {
  const [, program = '', ...argv] = process.argv;
  return new Worker(realpathSync(program), { argv, workerData });
}
