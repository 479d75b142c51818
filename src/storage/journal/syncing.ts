import { closeSync, fdatasyncSync, openSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { ifPossible } from '../failure';

const DELAY_MS = 500;

async function syncInBackground(path: string, flags: 'r' | 'r+'): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/**
 * A plain write survives the death of the process, but not a power cut. This sends a file on to
 * the disk soon after it changes, without making a key wait for it.
 */
export class Syncer {
  private timer: NodeJS.Timeout | undefined;
  private hasChanged = false;

  constructor(private readonly file: string) {}

  soon(): void {
    this.hasChanged = true;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      // The folder holds the file's name. If either has gone, the next step finds that out.
      void Promise.allSettled([
        syncInBackground(this.file, 'r+'),
        syncInBackground(dirname(this.file), 'r'),
      ]);
    }, DELAY_MS).unref();
  }

  now(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.hasChanged) return;
    ifPossible(() => {
      const descriptor = openSync(this.file, 'r+');
      ifPossible(() => fdatasyncSync(descriptor));
      closeSync(descriptor);
    });
  }
}
