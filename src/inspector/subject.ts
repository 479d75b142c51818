import type { Breakpoints } from './breakpoints';
import type { Cursor } from './cursor';
import type { Vocabulary } from './vocabulary';

/** What the terminal, the page and the plain text all draw from. */
export interface Subject extends Vocabulary {
  cursor: Cursor;
  breakpoints: Breakpoints;
}
