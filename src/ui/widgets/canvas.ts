import { same } from '../../core/copy';
import type { Keymap } from '../terminal/keys';
import type { Attribute } from '../terminal/attribute';
import type { Cells } from '../terminal/cells';
import type { Surface } from '../terminal/surface';
import type { Style, Theme } from './theme';
import { glyphsOf, isNarrow, toAscii, toConsole } from './glyphs';
import { type Rect, centered, inset, rowOf } from './layout';
import { type Align, type Text, fit, spansOf, truncate, widthOf, wrap } from './text';

export interface Region {
  rect: Rect;
  click?: (x: number, y: number) => void;
  wheel?: (rows: number) => void;
}

export interface PanelOptions {
  title?: Text;
  /** Sits at the right of the top border. */
  note?: Text;
  focused?: boolean;
  onClick?: () => void;
}

export interface LineOptions {
  align?: Align;
  /** For the parts that have no style of their own. */
  style?: Style;
  /** Shown as the chosen row of a list, across the whole width. */
  selected?: boolean;
}

/** By its owner, a part of the screen as it was last drawn, and all that it was drawn from. */
export type Sketches = WeakMap<object, { facts: unknown; cells: Cells; regions: Region[] }>;

const swaps = (to: string): Record<string, string> =>
  Object.fromEntries(Array.from('┌┐└┘─│', (glyph, index) => [glyph, to.charAt(index)]));

const DOUBLE = swaps('╔╗╚╝═║');
const ASCII_SINGLE = swaps('++++-|');
const ASCII_DOUBLE = swaps('####=|');

/** Text that fits is drawn as it stands, with no copy made. */
const shortened = (text: Text, width: number): Text =>
  widthOf(text) <= width ? text : truncate(text, width);

/** What a scene draws on. It lasts for one frame, and positions are the terminal's own. */
export class Canvas {
  /** Where the mouse does something. The last one drawn is on top. */
  regions: Region[] = [];
  /** False while drawing a scene that keys do not reach, so that only one panel looks focused. */
  active = true;

  constructor(
    private readonly surface: Surface,
    readonly theme: Theme,
    readonly keys: Keymap,
    readonly ascii: boolean,
    private readonly sketches: Sketches,
  ) {}

  /**
   * Most panels are the same after a move as before it. This calls `draw` only if the facts differ
   * from last time, and otherwise puts back what it drew then. So `draw` must show nothing but the
   * facts, which are plain data that nobody changes, and must stay inside the rectangle.
   */
  reuse<Facts>(owner: object, rect: Rect, facts: Facts, draw: (facts: Facts) => void): void {
    const kept = this.sketches.get(owner);
    const all = [rect, this.active, facts];
    if (kept && same(kept.facts, all)) {
      this.surface.paste(rect, kept.cells);
      this.regions.push(...kept.regions);
      return;
    }
    const earlierRegions = this.regions.length;
    this.fill(rect);
    draw(facts);
    const cells = this.surface.copy(rect, kept?.cells);
    const regions = this.regions.slice(earlierRegions);
    if (cells) this.sketches.set(owner, { facts: all, cells, regions });
    else this.sketches.delete(owner);
  }

  /** One narrow character of the game's own: the fast way to draw a map. */
  cell(x: number, y: number, character: string, style: Style): void {
    this.surface.putCode(x, y, this.drawable(character).charCodeAt(0), this.theme.attribute(style));
  }

  fill(rect: Rect, character = ' ', style: Style = 'text'): void {
    this.surface.fill(rect, this.drawable(character), this.theme.attribute(style));
  }

  /** Greys out what has been drawn, so that a pop-up stands out from it. */
  fade(rect: Rect): void {
    this.surface.recolour(rect, this.theme.attribute('faded'));
  }

  /** Returns the column after the text. */
  write(x: number, y: number, text: Text, maxWidth = this.surface.width - x): number {
    return this.flow(x, y, shortened(text, maxWidth), 'text');
  }

  /** One row of a rectangle, truncated to fit. A row outside the rectangle is not drawn. */
  line(rect: Rect, row: number, text: Text, options: LineOptions = {}): void {
    if (row < 0 || row >= rect.height) return;
    const { align = 'left', style = 'text', selected } = options;
    if (selected) {
      const spans = spansOf(fit(text, rect.width, align), style);
      for (const part of spans) part.style = this.theme.selected(part.style ?? style);
      this.write(rect.x, rect.y + row, spans, rect.width);
      return;
    }
    const spare = align === 'left' ? 0 : Math.max(0, rect.width - widthOf(text));
    const x = rect.x + (align === 'center' ? spare >> 1 : spare);
    this.flow(x, rect.y + row, shortened(text, rect.width), style);
  }

  lines(rect: Rect, lines: readonly Text[], options?: LineOptions): void {
    lines.forEach((text, row) => this.line(rect, row, text, options));
  }

  /** Wraps text into a rectangle, and returns how many rows it needed. */
  paragraph(rect: Rect, text: Text, options?: LineOptions): number {
    const lines = wrap(text, rect.width);
    this.lines(rect, lines, options);
    return lines.length;
  }

  /** Draws an empty panel, and returns the rectangle inside its border. */
  panel(rect: Rect, { title, note, focused, onClick }: PanelOptions = {}): Rect {
    const lit = focused === true && this.active;
    const ascii = lit ? ASCII_DOUBLE : ASCII_SINGLE;
    const glyphs = this.ascii ? ascii : lit ? DOUBLE : undefined;
    const border = this.theme.attribute(lit ? 'focus' : 'border');
    this.surface.box(rect, border, this.theme.attribute('text'), glyphs);
    const top = inset(rowOf(rect, 0), 2);
    const label = title ? [' ', truncate(title, top.width - 2), ' '] : '';
    this.line(top, 0, label, { style: lit ? 'heading' : 'dim' });
    if (note && widthOf([label, note]) + 3 <= top.width) {
      this.line(top, 0, [' ', note, ' '], { align: 'right', style: 'dim' });
    }
    if (onClick) this.onClick(rect, onClick);
    return inset(rect, 1, 1);
  }

  /** A focused panel in the middle of `area`. The size is the room inside its border and margin. */
  dialog(area: Rect, width: number, height: number, title?: Text): Rect {
    const frame = centered(area, width + 4, height + 2);
    return inset(this.panel(frame, { title: title ?? '', focused: true }), 1);
  }

  onClick(rect: Rect, click: (x: number, y: number) => void): void {
    this.regions.push({ rect, click });
  }

  onWheel(rect: Rect, wheel: (rows: number) => void): void {
    this.regions.push({ rect, wheel });
  }

  private drawable(character: string): string {
    if (this.ascii) return toAscii(character);
    return this.theme.depth === 16 ? toConsole(character) : character;
  }

  /** `style` is for the parts that have none. */
  private flow(x: number, y: number, text: Text, style: Style): number {
    if (typeof text === 'string') return this.print(x, y, text, this.theme.attribute(style));
    if ('text' in text) return this.flow(x, y, text.text, text.style ?? style);
    return text.reduce<number>((column, part) => this.flow(column, y, part, style), x);
  }

  private print(x: number, y: number, text: string, attribute: Attribute): number {
    let column = x;
    if (isNarrow(text)) {
      const asItIs = !this.ascii && this.theme.depth !== 16;
      const drawable = asItIs ? text : Array.from(text, (it) => this.drawable(it)).join('');
      this.surface.put(x, y, drawable, attribute);
      return x + text.length;
    }
    for (const { text: glyph, width } of glyphsOf(text)) {
      if (this.ascii || isNarrow(glyph)) {
        for (let i = 0; i < width; i++) this.cell(column + i, y, glyph, attribute);
      } else {
        this.surface.putCluster(column, y, glyph, width, attribute);
      }
      column += width;
    }
    return column;
  }
}
