import { at, sum } from '../../../core/lists';
import { shortName } from '../../text/names';
import { NEW_PHASE } from '../../text/outcome';
import {
  fit,
  fitting,
  joined,
  Menu,
  plainText,
  span,
  spansOf,
  widest,
  widthOf,
  type Canvas,
  type PaneOptions,
  type Row,
  type Text,
} from '../../widgets';
import { closed } from '../../widgets/menu';
import { clausesOf, countThatFit, packed } from './clauses';
import type { Order } from './orders';

/** The cursor, a key and a space. */
const LEAD = 4;

function labelOf({ label, cost, disabled }: Order): Text {
  if (disabled) return span(plainText(label), 'dim');
  if (!cost || cost.stamina + cost.health === 0) return label;
  const blood = cost.health > 0 ? span(`, ${cost.health} HP`, 'danger') : '';
  return [label, span(` (${cost.stamina}`, 'stamina'), blood, span(')', 'stamina')];
}

/** In a single row the result matters most, since the border tells the cost at the cursor. */
const labelWithin = (order: Order, width: number): Text =>
  fitting(width, labelOf(order), order.label, shortName(plainText(order.label)));

const notesOf = ({ disabled, detail }: Order): Text[] =>
  disabled ? [span(disabled, 'dim')] : clausesOf(detail ?? '');

/** Where a row has no room for the word "unchecked", a chance to kill carries a question mark. */
function doubting(notes: Text[], room: number): Text[] {
  const cut = notes.slice(countThatFit(notes, room)).map(plainText).includes('unchecked');
  return notes.map((it) =>
    cut && /kills|\d dies?/.test(plainText(it)) ? [it, span('?', 'warn')] : it,
  );
}

/** A single row never loses a new phase: it joins the first clause, which the label gives way to. */
function keepingPhase(notes: Text[], room: number, most: number): Text[] {
  const index = notes.findIndex((it) => plainText(it).startsWith(NEW_PHASE));
  if (index < countThatFit(notes, room) || index === 0) return notes;
  const [first, phase] = [at(notes, 0), at(notes, index)];
  const figures = /^(.*) damage$/.exec(plainText(first))?.[1] ?? first;
  return [
    fitting(most, [figures, ', ', phase], phase),
    ...notes.filter((_, place) => place > 0 && place !== index),
  ];
}

/**
 * A menu that shows all of its orders at once. Each has a row or more for its result as far as
 * there is room, and the last ones share rows where there is not.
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

  /** The rows that it fills in so much room. */
  layout(width: number, height: number): Row[] {
    const indices = this.items().map((_, index) => index);
    const entries = indices.map((index) => this.entryRows(index, width));
    if (sum(entries.map(({ length }) => length)) <= height) return entries.flat();
    const singles = indices.map((index) => at(this.entryRows(index, width, true), 0));
    if (this.scrolls) return singles;
    let rows = singles;
    for (let own = indices.length - 2; rows.length > height && own >= 0; own--)
      rows = [...singles.slice(0, own), ...this.sharedRows(indices.slice(own), width)];
    return rows;
  }

  protected override rows(canvas: Canvas): Row[] {
    const rows = this.layout(canvas.width, canvas.height);
    if (rows.length > canvas.height) this.reveal(Math.min(this.selected, rows.length - 1));
    return rows;
  }

  private isCurrent(index: number): boolean {
    return this.cursor && index === this.selected;
  }

  private lead(index: number): Text {
    const { command, disabled } = at(this.items(), index);
    const key = command ? this.appearance.keys.label(command) : '';
    return [
      span(this.isCurrent(index) ? '▶ ' : '  ', 'accent'),
      span(`${key || ' '} `, disabled ? 'dim' : 'key'),
    ];
  }

  /** An order with as much of its result as fits beside it, and the rest in further rows. */
  private entryRows(index: number, width: number, single = false): Row[] {
    const items = this.items();
    const item = at(items, index);
    const after = (label: Text): number => (single ? width - LEAD - widthOf(label) - 1 : Infinity);
    const notes = doubting(
      keepingPhase(notesOf(item), after(labelOf(item)), after(shortName(plainText(item.label)))),
      after(labelOf(item)),
    );
    const silent = item.disabled && LEAD + widthOf([labelOf(item), ' ', notes]) > width;
    const room = single && !item.disabled ? width - LEAD - 1 - widthOf(notes[0] ?? '') : Infinity;
    const head = [this.lead(index), silent ? closed(item) : labelWithin(item, room)];
    const aligned = LEAD + widest(items.filter((it) => it.detail ?? it.disabled).map(labelOf)) + 1;
    // The results line up, unless that would push out the first clause, or any that has no other row.
    const wanted = single ? Math.max(1, countThatFit(notes, width - widthOf(head) - 1)) : 1;
    const column = Math.max(
      widthOf(head) + 1,
      Math.min(
        aligned + (width > 50 ? 1 : 0),
        width - widthOf(joined(notes.slice(0, wanted), ', ')),
      ),
    );
    const fitted = countThatFit(notes, width - column);
    const beside = joined(notes.slice(0, fitted), ', ');
    const below = packed(notes.slice(fitted), width - LEAD - 2);
    const texts = [[fit(head, column), beside], ...below.map((row) => [fit('', LEAD + 2), row])];
    const selected = this.isCurrent(index) && this.active;
    return texts.map((text) => ({ text, selected, click: () => this.onPick(index) }));
  }

  /** Orders side by side, with their names alone. */
  private sharedRows(indices: readonly number[], width: number): Row[] {
    const rows: { index: number; text: Text }[][] = [];
    for (const index of indices) {
      const item = at(this.items(), index);
      const cursor = span(this.isCurrent(index) ? '▶ ' : '  ', 'accent');
      const words = item.disabled ? [cursor, closed(item)] : [this.lead(index), item.label];
      const { theme } = this.appearance;
      const lit = spansOf(words).map((part) =>
        span(part.text, theme.selected(part.style ?? 'text')),
      );
      const text = this.isCurrent(index) && this.active ? lit : words;
      const last = rows.at(-1);
      // The space keeps the cursor clear of the name before it.
      if (last && widthOf([last.map((cell) => cell.text), ' ', text]) <= width)
        last.push({ index, text: [' ', text] });
      else rows.push([{ index, text }]);
    }
    return rows.map((cells) => {
      const text = cells.map((cell) => cell.text);
      const under = (x: number): number =>
        cells.findLastIndex((_, at) => widthOf(text.slice(0, at)) <= x);
      return { text, click: (x) => this.onPick(at(cells, under(x)).index) };
    });
  }
}
