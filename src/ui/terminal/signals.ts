import { constants } from 'node:os';
import type { Terminal } from './terminal';

const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export const exitStatusFor = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

/** Raw mode turns Ctrl-Z into a key, so this does what the terminal driver would have done. */
export function requestSuspend(): void {
  if (process.platform !== 'win32') process.kill(0, 'SIGTSTP');
}

/** Hands the terminal back however the process ends or stops. Returns how to undo the watching. */
export function watchProcess(terminal: Terminal, stop: (status: number) => void): () => void {
  const suspend = (): void => {
    terminal.leave();
    // With no listener the signal stops the process here, until `fg`.
    process.off('SIGTSTP', suspend).kill(process.pid, 'SIGTSTP');
    process.on('SIGTSTP', suspend);
    terminal.enter();
    terminal.repaint();
    // Only the foreground hears of a resize, so have Node ask for the size again.
    process.kill(process.pid, 'SIGWINCH');
  };
  const hangUp = (): void => stop(exitStatusFor('SIGHUP'));
  const handlers: [string, () => void][] = [
    ...FATAL_SIGNALS.map((name): [string, () => void] => [name, () => stop(exitStatusFor(name))]),
    ['SIGTSTP', suspend],
    // A monitor runs before whoever reports the crash, so the report lands on the main screen.
    ['uncaughtExceptionMonitor', () => terminal.leave()],
    ['exit', () => terminal.leave()],
  ];
  for (const [name, handler] of handlers) process.on(name, handler);
  // These stay: once the window has closed, even the writes that restore it fail.
  process.stdin.on('error', hangUp).on('end', hangUp);
  process.stdout.on('error', hangUp);
  return () => {
    for (const [name, handler] of handlers) process.off(name, handler);
  };
}
