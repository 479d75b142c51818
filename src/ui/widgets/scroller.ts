import type { Canvas } from './canvas';
import { type Rect, clamp } from './layout';
import type { Key } from './scene';
import type { Text } from './text';

/** How many rows a key moves by, if it is one that scrolls. */
export function rowsMoved({ command }: Key, page: number): number | undefined {
  if (command === 'up' || command === 'down') return command === 'up' ? -1 : 1;
  if (command === 'page-up' || command === 'page-down') return command === 'page-up' ? -page : page;
  if (command === 'first' || command === 'last') return command === 'first' ? -Infinity : Infinity;
  return undefined;
}

/** Marks, in the last column, that there is more above or below. */
export function drawOverflow(canvas: Canvas, rect: Rect, above: boolean, below: boolean): void {
  const x = rect.x + rect.width - 1;
  if (above) canvas.cell(x, rect.y, '▲', 'dim');
  if (below) canvas.cell(x, rect.y + rect.height - 1, '▼', 'dim');
}

/** Lines that scroll by keys and the wheel. Anchored at the end, it follows new ones as a log does. */
export class Scroller {
  /** Rows away from the anchor. */
  offset = 0;
  private page = 1;
  private furthest = Infinity;

  constructor(private readonly anchor: 'start' | 'end' = 'start') {}

  draw(canvas: Canvas, rect: Rect, lines: readonly Text[]): void {
    this.page = Math.max(1, rect.height - 1);
    this.furthest = Math.max(0, lines.length - rect.height);
    this.offset = clamp(this.offset, 0, this.furthest);
    const first = this.anchor === 'start' ? this.offset : this.furthest - this.offset;
    canvas.lines(rect, lines.slice(first, first + rect.height));
    drawOverflow(canvas, rect, first > 0 && this.offset > 0, first < this.furthest);
    canvas.onWheel(rect, (rows) => this.scroll(rows));
  }

  key(key: Key): boolean {
    const rows = rowsMoved(key, this.page);
    if (rows !== undefined) this.scroll(rows);
    return rows !== undefined;
  }

  private scroll(rows: number): void {
    const away = this.anchor === 'start' ? rows : -rows;
    this.offset = clamp(this.offset + away, 0, this.furthest);
  }
}
