import {
  type Canvas,
  Menu,
  type MenuItem,
  type Rect,
  type Text,
  clamp,
  columns,
  fit,
  plainText,
  rowOf,
  rows,
  span,
  spansOf,
  widthOf,
} from '../../widgets';
import { fitting } from './figure';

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
export class ActionList<Item extends MenuItem> {
  readonly menu: Menu<Item>;

  /** `pick` answers a click on the item at an index. */
  constructor(
    private readonly items: () => readonly Item[],
    private readonly pick: (index: number) => void,
  ) {
    this.menu = new Menu(items);
  }

  /** `cursor` is false when nobody is choosing. */
  draw(canvas: Canvas, rect: Rect, cursor: boolean): void {
    const items = this.items();
    const paired = Math.max(0, items.length - rect.height);
    const single = items.length - 2 * paired;
    const [top, bottom] = rows(rect, [single, paired]);
    const lefts = items.slice(single, single + paired).map(abridged);
    const rights = items.slice(single + paired).map(abridged);
    const half = rect.width >> 1;
    const width = clamp(
      half,
      Math.min(neededWidth(lefts), half + 2),
      rect.width - neededWidth(rights),
    );
    const [left, right] = columns(bottom, [width, '*']);
    this.drawColumn(canvas, top, items.slice(0, single), cursor ? 0 : undefined);
    this.drawColumn(canvas, left, lefts, cursor ? single : undefined);
    this.drawColumn(canvas, right, rights, cursor ? single + paired : undefined);
  }

  /** `first` is the place in the whole menu of the column's first item, if it can be chosen from. */
  private drawColumn(
    canvas: Canvas,
    rect: Rect,
    items: readonly MenuItem[],
    first: number | undefined,
  ): void {
    const shortcuts = items.map(({ command }) => (command ? canvas.keys.label(command) : ''));
    const keyWidth = Math.max(1, ...shortcuts.map(widthOf)) + 1;
    const room = rect.width - 2 - keyWidth;
    const noted = items.filter((item) => widthOf(noteOf(item)) > 0);
    const labels = Math.max(0, ...noted.map(({ label }) => widthOf(label)));
    items.forEach((item, row) => {
      const current = first !== undefined && first + row === this.menu.index;
      const label = item.disabled ? span(plainText(item.label), 'dim') : item.label;
      const note = noteOf(item);
      const column = Math.max(widthOf(label) + 1, Math.min(labels + 2, room - widthOf(note)));
      // Half a row has no room for part of a price, but the start of anything else still tells.
      const cutShort = item.disabled !== undefined || rect.width > HALF_ROW;
      const text = [
        span(current ? '▶ ' : '  ', 'accent'),
        fit(span(shortcuts[row] ?? '', item.disabled ? 'dim' : 'key'), keyWidth),
        fitting(room, [fit(label, column), note], cutShort ? [label, ' ', note] : label),
      ];
      canvas.line(rect, row, text, { selected: current && canvas.active });
      if (first !== undefined) canvas.onClick(rowOf(rect, row), () => this.pick(first + row));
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
