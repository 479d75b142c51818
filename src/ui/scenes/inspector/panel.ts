import type { Chart } from '../../../inspector/chart';
import type { Cursor } from '../../../inspector/cursor';
import { type Row, type Text, wrap } from '../../widgets';

/** What every panel draws from. */
export interface Subject {
  chart: Chart;
  cursor: Cursor;
}

/** Wraps a text into rows that are all indented, and the later ones a little more. */
export function hanging(text: Text, indent: number, width: number): Row[] {
  return wrap(text, width - indent - 2).map((line, index) => ({
    text: [' '.repeat(index === 0 ? indent : indent + 2), line],
  }));
}
