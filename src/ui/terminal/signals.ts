import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { isatty } from 'node:tty';
import type { Terminal } from './terminal';

/** Those that end a process and can safely be caught. A system never sends one that it lacks. */
// prettier-ignore
const FATAL_SIGNALS = [
  'SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK', 'SIGUSR2', 'SIGALRM', 'SIGVTALRM',
  'SIGXCPU', 'SIGPWR', 'SIGIO',
] as const;
/** The process group, which holds a parent such as npm too. */
const WHOLE_JOB = 0;

export interface Watch {
  /** Raw mode turns Ctrl-Z into a key, so this does what the terminal driver would have done. */
  suspend(): void;
  unwatch(): void;
}

export const exitStatusFor = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

/** Does what the terminal driver does for Ctrl-C or Ctrl-Z, when raw mode has made them keys. */
export function signalJob(signal: NodeJS.Signals): void {
  if (signal in constants.signals) process.kill(WHOLE_JOB, signal);
}

/** Node aborts if it cannot reset a terminal on its way out, but passes over a closed one. */
function outliveTheWindow(hangUp: () => void): void {
  const terminals = [0, 1, 2].filter(isatty);
  process.stdin.on('error', hangUp).on('end', hangUp);
  process.stdout.prependListener('error', hangUp);
  process.on('exit', () => terminals.filter((fd) => !isatty(fd)).forEach((fd) => closeSync(fd)));
}

/** Hands the terminal back however the process ends or stops. */
export function watchProcess(terminal: Terminal, stop: (status: number) => void): Watch {
  function suspend(pid: number): void {
    if (process.platform === 'win32') return;
    // First, because the shell takes the terminal as soon as a parent such as npm has stopped.
    terminal.leave();
    // With no listeners the signal stops the process here until `fg`, and `kill` can end it. A
    // listener would never run, since taking the terminal from the background stops it again.
    unwatch();
    process.kill(pid, 'SIGTSTP');
    terminal.enter();
    watch();
    terminal.repaint();
    // Only the foreground hears of a resize, so have Node ask for the size again.
    process.kill(process.pid, 'SIGWINCH');
  }
  const handlers = new Map<string, () => void>([
    ['SIGTSTP', () => suspend(process.pid)],
    // A monitor runs before whoever reports the crash, so the report lands on the main screen.
    ['uncaughtExceptionMonitor', () => terminal.leave()],
    ['exit', () => terminal.leave()],
  ]);
  for (const name of FATAL_SIGNALS) handlers.set(name, () => stop(exitStatusFor(name)));
  const watch = (): void => handlers.forEach((handler, name) => process.on(name, handler));
  const unwatch = (): void => handlers.forEach((handler, name) => process.off(name, handler));
  watch();
  outliveTheWindow(() => stop(exitStatusFor('SIGHUP')));
  return { suspend: () => suspend(WHOLE_JOB), unwatch };
}
