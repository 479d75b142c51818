import type { Command } from '../keys';
import {
  type Canvas,
  type Key,
  Menu,
  type MenuItem,
  type Rect,
  columns,
  fit,
  plainText,
  rowOf,
  rows,
  span,
  widthOf,
} from '../toolkit';

export const PICK_KEYS: readonly Command[] = ['pick-1', 'pick-2', 'pick-3', 'pick-4', 'pick-5'];

/**
 * A menu that shows all of its items in fewer rows than it has items, by putting the last ones in
 * two columns. One that is too long even for that scrolls.
 */
export class ActionList<Item extends MenuItem> {
  readonly menu: Menu<Item>;

  constructor(private readonly items: () => readonly Item[]) {
    this.menu = new Menu(items);
  }

  key(key: Key): boolean {
    return this.menu.key(key);
  }

  /** `cursor` is false when nobody is choosing, or when the choice must stay secret. */
  draw(canvas: Canvas, rect: Rect, cursor: boolean): void {
    const items = this.items();
    const paired = Math.max(0, items.length - rect.height);
    const single = items.length - 2 * paired;
    const [top, bottom] = rows(rect, [single, paired]);
    const lefts = items.slice(single, single + paired);
    const rights = items.slice(single + paired);
    const excess = neededWidth(lefts) - neededWidth(rights);
    const share = Math.max(-5, Math.min(5, excess >> 1));
    const [left, right] = columns(bottom, [(rect.width >> 1) + share, '*']);
    this.drawColumn(canvas, top, 0, cursor);
    this.drawColumn(canvas, left, single, cursor);
    this.drawColumn(canvas, right, single + paired, cursor);
  }

  private drawColumn(canvas: Canvas, rect: Rect, first: number, cursor: boolean): void {
    const items = this.items().slice(first, first + rect.height);
    const shortcuts = items.map(({ command }) => (command ? canvas.keys.label(command) : ''));
    const keyWidth = Math.max(1, ...shortcuts.map(widthOf)) + 1;
    const labels = Math.max(0, ...items.map(({ label }) => widthOf(label)));
    items.forEach((item, row) => {
      const current = cursor && first + row === this.menu.index;
      const label = item.disabled ? span(plainText(item.label), 'dim') : item.label;
      const detail = item.disabled ? span(item.disabled, 'dim') : (item.detail ?? '');
      const slack = rect.width - 2 - keyWidth - widthOf(detail);
      const text = [
        span(current ? '▶ ' : '  ', 'accent'),
        fit(span(shortcuts[row] ?? '', item.disabled ? 'dim' : 'key'), keyWidth),
        fit(label, Math.max(widthOf(label) + 1, Math.min(labels + 2, slack))),
        detail,
      ];
      canvas.line(rect, row, text, { selected: current && canvas.active });
      canvas.onClick(rowOf(rect, row), () => {
        this.menu.index = first + row;
        if (!item.disabled) item.choose();
      });
    });
  }
}

function neededWidth(items: readonly MenuItem[]): number {
  return Math.max(0, ...items.map((it) => widthOf([it.label, it.disabled ?? it.detail ?? ''])));
}
