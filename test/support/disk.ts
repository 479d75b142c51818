import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const NOBODY = 65534;

/** While `work` runs, the system really refuses to let this process's files grow beyond `bytes`. */
export function withRoomFor<Result>(bytes: number, work: () => Result) {
  const limit = (size: number | string) =>
    execFileSync('prlimit', ['--pid', String(process.pid), `--fsize=${size}:`]);
  limit(bytes);
  try {
    return work();
  } finally {
    limit('unlimited');
  }
}

/** Root may write anywhere, so root does the work as another user. */
export function whileReadOnly<Result>(folder: string, work: () => Result) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const setModes = (ofFolder: number, ofFiles: number) => {
    chmodSync(folder, ofFolder);
    for (const { name } of files) chmodSync(join(folder, name), ofFiles);
  };
  const root = process.geteuid?.() === 0;
  setModes(0o555, 0o444);
  if (root) process.seteuid?.(NOBODY);
  try {
    return work();
  } finally {
    if (root) process.seteuid?.(0);
    setModes(0o755, 0o644);
  }
}
