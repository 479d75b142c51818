import type { Command } from '../terminal/keys';
import type { Canvas } from './canvas';
import { type Rect, clamp, rowOf } from './layout';
import type { Key } from './scene';
import { drawOverflow, rowsMoved } from './scroller';
import { type Text, fit, plainText, span, widthOf } from './text';

export interface MenuItem {
  label: Text;
  /** Shown in a column after the labels. */
  detail?: Text | undefined;
  /** Why it cannot be chosen. It stays in the menu, with this in place of its detail. */
  disabled?: string | undefined;
  /** Its shortcut. The scene must list the command's context. */
  command?: Command | undefined;
  choose(): void;
}

/** A list to choose from. The items are asked for each time, so they can follow the game. */
export class Menu<Item extends MenuItem = MenuItem> {
  index = 0;
  private first = 0;
  private page = 1;

  constructor(private readonly items: () => readonly Item[]) {}

  get current(): Item | undefined {
    const items = this.items();
    return items[Math.min(this.index, items.length - 1)];
  }

  draw(canvas: Canvas, rect: Rect, focused = true): void {
    const items = this.items();
    this.page = Math.max(1, rect.height);
    this.index = clamp(this.index, 0, items.length - 1);
    this.first = clamp(this.first, this.index - this.page + 1, this.index);
    this.first = clamp(this.first, 0, items.length - this.page);
    const shortcuts = items.map(({ command }) => (command ? canvas.keys.label(command) : ''));
    const keyWidth = Math.max(0, ...shortcuts.map((label) => (label ? widthOf(label) + 1 : 0)));
    const detailed = items.filter((item) => item.detail ?? item.disabled);
    const labelWidth = Math.max(0, ...detailed.map((item) => widthOf(item.label)));
    canvas.onWheel(rect, (rows) => this.move(Math.sign(rows), false));
    items.slice(this.first, this.first + rect.height).forEach((item, row) => {
      const index = this.first + row;
      const label = item.disabled ? span(plainText(item.label), 'dim') : item.label;
      const detail = item.disabled ? span(item.disabled, 'dim') : item.detail;
      const text = [
        span(index === this.index ? '▶ ' : '  ', focused ? 'accent' : 'dim'),
        fit(span(shortcuts[index] ?? '', item.disabled ? 'dim' : 'key'), keyWidth),
        detail ? [fit(label, labelWidth), '  ', detail] : label,
      ];
      canvas.line(rect, row, text, { selected: focused && canvas.active && index === this.index });
      canvas.onClick(rowOf(rect, row), () => this.pick(index));
    });
    drawOverflow(canvas, rect, this.first > 0, this.first + rect.height < items.length);
  }

  key(key: Key): boolean {
    const rows = rowsMoved(key, this.page);
    if (rows !== undefined) this.move(rows, Math.abs(rows) === 1);
    else if (key.command === 'select') this.pick(Math.min(this.index, this.items().length - 1));
    else return this.shortcut(key);
    return true;
  }

  /** Shortcuts alone, for when another panel has the arrows. */
  shortcut({ command }: Key): boolean {
    const index = command ? this.items().findIndex((item) => item.command === command) : -1;
    if (index >= 0) this.pick(index);
    return index >= 0;
  }

  private move(rows: number, wraps: boolean): void {
    const count = Math.max(1, this.items().length);
    const next = this.index + rows;
    this.index = wraps ? (next + count) % count : clamp(next, 0, count - 1);
  }

  private pick(index: number): void {
    const item = this.items()[index];
    if (!item) return;
    this.index = index;
    if (!item.disabled) item.choose();
  }
}
