import {
  fit,
  fitting,
  Menu,
  plainText,
  span,
  spansOf,
  widest,
  widthOf,
  type Canvas,
  type MenuItem,
  type PaneOptions,
  type Row,
  type Text,
} from '../../widgets';
import type { Order } from './orders';

const HALF_ROW = 30;

/** What half a row has room for. The full wording is shown when the cursor gets there. */
const ABRIDGEMENTS: readonly (readonly [RegExp, string])[] = [
  [/^Check v/, 'V'],
  [/^Check r/, 'R'],
  [/^Special skill/, 'Special'],
  [/^needs level /, 'needs L'],
  [/^(already|you have) /, ''],
  [/^(no other wizard|the others have fallen)/, 'nobody else'],
  [/^not on a boss/, 'no bosses'],
  [/^no use on it|^none of use now/, 'no use'],
  [/^sets off a /, ''],
];

/**
 * A menu that shows all of its items in fewer rows than it has items, by putting the last ones in
 * two columns.
 */
export class ActionList extends Menu<Order> {
  /** Whether somebody is choosing. */
  cursor = true;
  /** A list to pick from by number scrolls, since its order matters. */
  scrolls = false;

  /** `onPick` answers a click on the item at an index. */
  constructor(
    options: PaneOptions,
    items: () => readonly Order[],
    private readonly onPick: (index: number) => void,
  ) {
    super(options, items);
  }

  protected override rows(canvas: Canvas): Row[] {
    const items = this.items();
    const paired = Math.max(0, items.length - canvas.height);
    if (this.scrolls && paired > 0) return super.rows(canvas);
    const single = items.length - 2 * paired;
    const lefts = items.slice(single, single + paired).map(abridged);
    const rights = items.slice(single + paired).map(abridged);
    const half = canvas.width >> 1;
    const least = Math.min(neededWidth(lefts), half + 2);
    const width = Math.max(least, Math.min(half, canvas.width - neededWidth(rights)));
    const top = this.column(canvas, items.slice(0, single), 0);
    const left = this.column(canvas.crop(0, 0, width), lefts, single);
    const right = this.column(canvas.crop(width, 0), rights, single + paired);
    return [...top, ...left].map((text, row) => ({
      text: [text, right[row - single] ?? ''],
      click: (x) => this.onPick(row >= single && x >= width ? row + paired : row),
    }));
  }

  /** `first` is the place in the whole menu of the column's first item. */
  private column(canvas: Canvas, items: readonly MenuItem[], first: number): Text[] {
    const shortcuts = items.map(({ command }) => (command ? canvas.keys.label(command) : ''));
    const keyWidth = Math.max(1, widest(shortcuts)) + 1;
    const room = canvas.width - 2 - keyWidth;
    const noted = items.filter((item) => widthOf(noteOf(item)) > 0);
    const labels = widest(noted.map(({ label }) => label));
    return items.map((item, row) => {
      const current = this.cursor && first + row === this.selected;
      const label = item.disabled ? span(plainText(item.label), 'dim') : item.label;
      const note = noteOf(item);
      const column = Math.max(widthOf(label) + 1, Math.min(labels + 2, room - widthOf(note)));
      // Half a row has no room for part of a price, but the start of anything else still tells.
      const cutShort = item.disabled !== undefined || canvas.width > HALF_ROW;
      const text = [
        span(current ? '▶ ' : '  ', 'accent'),
        fit(span(shortcuts[row] ?? '', item.disabled ? 'dim' : 'key'), keyWidth),
        fitting(room, [fit(label, column), note], cutShort ? [label, ' ', note] : label),
      ];
      const line = fit(text, canvas.width);
      return current && this.active ? canvas.highlighted(line) : line;
    });
  }
}

const noteOf = ({ disabled, detail }: MenuItem): Text =>
  disabled ? span(disabled, 'dim') : (detail ?? '');

const neededWidth = (items: readonly MenuItem[]): number =>
  Math.max(0, ...items.map((item) => 5 + widthOf([item.label, item.disabled ?? ''])));

function shorten(text: string): string {
  return ABRIDGEMENTS.reduce((short, [long, brief]) => short.replace(long, brief), text);
}

function abridged(item: MenuItem): MenuItem {
  const brief = (text: Text): Text =>
    spansOf(text).map((part) => span(shorten(part.text), part.style));
  const { label, detail, disabled } = item;
  return {
    ...item,
    label: brief(label),
    detail: detail && brief(detail),
    disabled: disabled && shorten(disabled),
  };
}
