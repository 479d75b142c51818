import { printable } from '../storage/text';

export const EXIT_FAILURE = 1;
export const EXIT_USAGE = 2;
/** The terminal has gone, as with SIGHUP. */
export const EXIT_HUNG_UP = 129;

/** The command line itself is wrong. The message names the cause and the remedy. */
export class UsageError extends Error {
  constructor(message: string) {
    super(printable(message));
  }
}

export function complain(...lines: string[]): void {
  process.stderr.write(`battlecode: ${lines.map(printable).join('\n')}\n`);
}
