import { on } from 'node:events';
import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { MessagePort } from 'node:worker_threads';
import type { Analyst, Result, Task } from '../bots/review/tasks';
import { Failure } from '../storage/failure';
import type { Replay } from '../storage/types';

/* The two ends of a thread that works on a review. */

type Message = Result | { done: true } | { refusal: string } | { bug: unknown };

/** The program is one file, so an analyst is the `review` command, started again on a thread. */
export function hireAnalyst(file: string): Analyst {
  // This file is loaded at every launch, and threads are needed by few.
  const hired = import('node:worker_threads').then(
    ({ Worker }) =>
      new Worker(realpathSync(process.argv[1] ?? ''), { argv: ['review', resolve(file)] }),
  );
  return {
    async work(task, hear) {
      const worker = await hired;
      worker.postMessage(task);
      for await (const [message] of on(worker, 'message') as AsyncIterable<[Message]>) {
        if ('done' in message) return;
        if ('refusal' in message) throw new Failure(message.refusal);
        if ('bug' in message) throw message.bug;
        hear(message);
      }
    },
    dismiss: () => void hired.then((worker) => worker.on('error', () => {}).terminate()),
  };
}

export async function serveAsAnalyst(
  port: MessagePort,
  open: () => Promise<Replay>,
): Promise<void> {
  const send = (message: Message): void => port.postMessage(message);
  let replay: Replay | undefined;
  for await (const [task] of on(port, 'message') as AsyncIterable<[Task]>) {
    try {
      const { perform } = await import('../bots/review/tasks');
      for (const result of perform((replay ??= await open()), task)) send(result);
      send({ done: true });
    } catch (error) {
      send(error instanceof Failure ? { refusal: error.message } : { bug: error });
    }
  }
}
