import { clamp } from '../../core/lists';
import type { Canvas } from './canvas';
import { Pane, type Key, type PaneOptions } from './pane';
import { wrapAll, type Text } from './text';

export interface Row {
  text: Text;
  selected?: boolean;
  click?: (x: number, y: number) => void;
}

/** An array will do. A very long list can word only the slice that shows. */
export type Rows = { length: number; slice(from: number, to: number): Row[] };

const WHEEL_ROWS = 3;

/**
 * Rows that scroll by keys and the wheel, and take clicks. blessed's own list makes an element of
 * each row and takes its text as content, so this keeps only the scrolling that it is built on.
 */
export class List extends Pane {
  private count = 0;
  private shown: Row[] = [];

  constructor(
    options: PaneOptions,
    private readonly rowsFor: (canvas: Canvas) => Rows = () => [],
  ) {
    const onClick = (x: number, y: number): unknown => {
      const click = this.shown[y]?.click ?? options.onClick;
      return click ? click(x, y) : false;
    };
    super({ ...options, scrollable: true, alwaysScroll: true, onClick });
    this.on('wheelup', () => this.wheel(-1));
    this.on('wheeldown', () => this.wheel(1));
  }

  override press(key: Key): boolean {
    return super.press(key) || this.scrollBy(key);
  }

  /** Returns whether the key is one of those that scroll. */
  scrollBy({ command }: Pick<Key, 'command'>): boolean {
    const page = Math.max(1, this.innerHeight - 1);
    const moves = { up: -1, down: 1, 'page-up': -page, 'page-down': page };
    const all: Record<string, number> = { ...moves, first: -Infinity, last: Infinity };
    const rows = all[command ?? ''];
    if (rows !== undefined) this.move(rows);
    return rows !== undefined;
  }

  /** blessed asks first from its constructor, before there is a count. */
  override _scrollBottom(): number {
    return this.count || 0;
  }

  /** What the keys that scroll do. A list with a cursor moves that instead. */
  move(rows: number): void {
    this.scroll(clamp(rows, -this.count, this.count));
  }

  protected wheel(way: 1 | -1): void {
    this.move(way * WHEEL_ROWS);
  }

  protected rows(canvas: Canvas): Rows {
    return this.rowsFor(canvas);
  }

  /** Scrolls as little as shows rows `from` to `to`, or at any rate `from`. */
  protected reveal(from: number, to = from): void {
    this.childBase = Math.min(from, Math.max(this.childBase, to - this.innerHeight + 1));
  }

  protected override paint(canvas: Canvas): void {
    const { width, height } = canvas;
    const rows = this.rows(canvas);
    const furthest = Math.max(0, rows.length - height);
    this.count = rows.length;
    this.childBase = clamp(this.childBase, 0, furthest);
    this.shown = rows.slice(this.childBase, this.childBase + height);
    this.shown.forEach(({ text, selected }, row) => canvas.line(row, text, { selected }));
    if (this.childBase > 0) canvas.cell(width - 1, 0, '▲', 'dim');
    if (this.childBase < furthest) canvas.cell(width - 1, height - 1, '▼', 'dim');
    super.paint(canvas);
  }
}

/** Paragraphs that scroll. They keep clear of the last column, where the arrows go. */
export class TextBox extends List {
  constructor(options: PaneOptions, paragraphs: () => readonly Text[]) {
    super(options, ({ width }) => wrapAll(paragraphs(), width - 1).map((text) => ({ text })));
  }
}
