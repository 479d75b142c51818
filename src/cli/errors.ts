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

/** Only a path or a value of absurd length makes a line this long. Its ends hold the cause and the remedy. */
function shortened(line: string): string {
  return line.length > 1000 ? `${line.slice(0, 200)}…${line.slice(-200)}` : line;
}

export function complain(...lines: string[]): void {
  process.stderr.write(`battlecode: ${lines.map(shortened).map(printable).join('\n')}\n`);
}
