import { readFileSync } from 'node:fs';
import { summaryFileOf } from './entry';
import { ifPossible } from './failure';
import { createWhole } from './journal/writer';
import { decode, printable } from './text';
import type { Summary } from './types';

/** Returns the summary's file, or `null` if it could not be made. A kill never leaves half of one. */
export function storeSummary(runFile: string, text: string): string | null {
  const file = summaryFileOf(runFile);
  return ifPossible(() => createWhole(file, Buffer.from(text))) ? file : null;
}

export function storedSummary(runFile: string): Summary | null {
  const file = summaryFileOf(runFile);
  let text = '';
  if (!ifPossible(() => (text = decode(readFileSync(file))))) return null;
  return { file, text: text.split(/\r?\n/).map(printable).join('\n') };
}
