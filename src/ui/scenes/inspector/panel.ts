import type { Chart } from '../../../inspector/chart';
import type { Cursor } from '../../../inspector/cursor';
import { type Canvas, type Rect, type Text, clamp, rowOf, wrap } from '../../widgets';
import { drawOverflow } from '../../widgets/scroller';

/** What every panel draws from. */
export interface Subject {
  chart: Chart;
  cursor: Cursor;
}

export interface Row {
  text: Text;
  selected?: boolean;
  click?: () => void;
}

/** Wraps a text into rows that are all indented, and the later ones a little more. */
export function hanging(text: Text, indent: number, width: number): Row[] {
  return wrap(text, width - indent - 2).map((line, index) => ({
    text: [' '.repeat(index === 0 ? indent : indent + 2), line],
  }));
}

/** Draws as many rows as fit, from `top` or as near to it as fills the rectangle. Returns the first drawn. */
export function drawRows(canvas: Canvas, rect: Rect, list: readonly Row[], top: number): number {
  const first = clamp(top, 0, Math.max(0, list.length - rect.height));
  list.slice(first, first + rect.height).forEach(({ text, selected, click }, row) => {
    canvas.line(rect, row, text, { selected });
    if (click) canvas.onClick(rowOf(rect, row), click);
  });
  drawOverflow(canvas, rect, first > 0, first + rect.height < list.length);
  return first;
}

/** The least scrolling from `top` that shows rows `from` to `to`, or at any rate `from`. */
export function reveal(top: number, height: number, from: number, to: number): number {
  return Math.min(from, Math.max(top, to - height + 1));
}
