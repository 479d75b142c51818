import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { ifPossible } from './failure';

/*
 * A run file grows only by steps, and another process may be playing it. So help with an unfinished
 * run leaves an empty file beside it, and from its next step on the run's own lines carry the mark.
 */

export const noteFileOf = (runFile: string): string =>
  `${runFile.replace(/\.jsonl$/, '')}.assisted`;

export const hasHelpNote = (runFile: string): boolean => existsSync(noteFileOf(runFile));

export function leaveHelpNote(runFile: string): void {
  ifPossible(() => writeFileSync(noteFileOf(runFile), ''));
}

export function dropHelpNote(runFile: string): void {
  ifPossible(() => rmSync(noteFileOf(runFile), { force: true }));
}
