import { clamp } from '../../core/lists';
import { pickCommand, type Command } from '../terminal/keys';
import type { Canvas } from './canvas';
import type { Hints } from './hints';
import { List, type Row } from './list';
import type { Key, PaneOptions } from './pane';
import { fit, plainText, span, widest, widthOf, type Text } from './text';

export interface MenuItem {
  label: Text;
  /** Shown in a column after the labels. */
  detail?: Text;
  /** A sentence or two on what it does, for a scene to show while the cursor is at it. */
  about?: Text;
  /** Why it cannot be chosen. It stays in the menu, with this in place of its detail. */
  disabled?: string;
  /** Its shortcut. The scene must list the command's context. */
  command?: Command;
  choose(): void;
}

export const MENU_HINTS: Hints = { select: 'choose', vertical: 'move' };

/** Gives the items the keys 1, 2, 3 and so on. */
export const numbered = <Item>(items: readonly Item[]): (Item & { command?: Command })[] =>
  items.map((item, index) => ({ ...item, command: pickCommand(index) }));

/** The columns that a menu's labels and details take between them. */
export const widthOfItems = (items: readonly Omit<MenuItem, 'choose'>[]): number =>
  widest(items.map(({ label }) => label)) +
  widest(items.map((it) => it.disabled ?? it.detail ?? ''));

/** Where there is no room for the reason, brackets say that an item is closed. */
export const closed = ({ label }: MenuItem): Text => span(`(${plainText(label)})`, 'dim');

/** A list to choose from. The items are asked for each time, so they can follow the game. */
export class Menu<Item extends MenuItem = MenuItem> extends List {
  selected = 0;

  constructor(
    options: PaneOptions,
    protected readonly items: () => readonly Item[],
  ) {
    super(options);
  }

  get current(): Item | undefined {
    const items = this.items();
    return items[Math.min(this.selected, items.length - 1)];
  }

  override press(key: Key): boolean {
    if (super.press(key)) return true;
    const { command } = key;
    const items = this.items();
    const shortcut = items.findIndex((item) => command && item.command === command);
    this.pick(command === 'select' ? Math.min(this.selected, items.length - 1) : shortcut);
    return command === 'select' || shortcut >= 0;
  }

  /** A single step goes round from one end to the other. */
  override move(rows: number, wraps = Math.abs(rows) === 1): void {
    const count = Math.max(1, this.items().length);
    const next = this.selected + rows;
    this.selected = wraps ? (next + count) % count : clamp(next, 0, count - 1);
  }

  protected override wheel(way: 1 | -1): void {
    this.move(way, false);
  }

  protected pick(index: number): void {
    const item = this.items()[index];
    if (!item) return;
    this.selected = index;
    if (!item.disabled) item.choose();
  }

  protected override rows({ keys, width }: Canvas): Row[] {
    const { active } = this;
    const items = this.items();
    this.selected = Math.max(0, Math.min(this.selected, items.length - 1));
    this.reveal(this.selected);
    const shortcuts = items.map(({ command }) => (command ? keys.label(command) : ''));
    const keyWidth = Math.max(0, ...shortcuts.map((label) => (label ? widthOf(label) + 1 : 0)));
    const detailed = items.filter((item) => item.detail ?? item.disabled);
    const labelWidth = widest(detailed.map(({ label }) => label));
    return items.map((item, index) => {
      const label = item.disabled ? span(plainText(item.label), 'dim') : item.label;
      const detail = item.disabled ? span(item.disabled, 'dim') : item.detail;
      const lead = [
        span(index === this.selected ? '▶ ' : '  ', active ? 'accent' : 'dim'),
        fit(span(shortcuts[index] ?? '', item.disabled ? 'dim' : 'key'), keyWidth),
      ];
      const whole = [lead, detail ? [fit(label, labelWidth), '  ', detail] : label];
      const text = item.disabled && widthOf(whole) > width ? [lead, closed(item)] : whole;
      return { text, selected: active && index === this.selected, click: () => this.pick(index) };
    });
  }
}
