import { clamp } from '../../core/lists';
import type { Screen } from '../terminal/blessed';
import type { Keymap } from '../terminal/keys';
import { glyphsOf, isNarrow, toAscii, toConsole } from './glyphs';
import { type Align, type Span, type Text, fit, spansOf, truncate, widthOf, wrap } from './text';
import type { Style, Theme } from './theme';

/** The player's settings, as far as they change what is drawn. */
export interface Appearance {
  theme: Theme;
  keys: Keymap;
  ascii: boolean;
}

interface LineOptions {
  align?: Align;
  /** For the parts that have no style of their own. */
  style?: Style;
  /** Shown as the chosen row of a list, across the whole width. */
  selected?: boolean;
}

/** Paints styled text into a rectangle of `screen.lines`. Places count from its top left corner. */
export class Canvas implements Appearance {
  readonly theme: Theme;
  readonly keys: Keymap;
  readonly ascii: boolean;

  constructor(
    private readonly screen: Screen,
    appearance: Appearance,
    private readonly left: number,
    private readonly top: number,
    readonly width: number,
    readonly height: number,
  ) {
    ({ theme: this.theme, keys: this.keys, ascii: this.ascii } = appearance);
  }

  /** A part of the canvas, which ends at its right and bottom edges at the latest. */
  crop(x: number, y: number, width = Infinity, height = Infinity): Canvas {
    const [columns, rows] = [clamp(this.width - x, 0, width), clamp(this.height - y, 0, height)];
    return new Canvas(this.screen, this, this.left + x, this.top + y, columns, rows);
  }

  /** The part in the middle that has this size, or as much of it as there is. */
  middle(width: number, height = this.height): Canvas {
    const [x, y] = [(this.width - width) >> 1, (this.height - height) >> 1];
    return this.crop(Math.max(0, x), Math.max(0, y), width, height);
  }

  /** The first rows. */
  head(height: number): Canvas {
    return this.crop(0, 0, this.width, Math.max(0, height));
  }

  /** The last rows. */
  foot(height: number): Canvas {
    return this.crop(0, Math.max(0, this.height - height));
  }

  /** One narrow character of the game's own: the fast way to draw a map. */
  cell(x: number, y: number, character: string, style: Style): void {
    const drawable = this.drawable(character);
    this.screen.put(this.left + x, this.top + y, drawable, this.theme.attribute(style));
  }

  fill(character = ' ', style: Style = 'text'): void {
    this.lines(Array<Text>(this.height).fill(character.repeat(this.width)), { style });
  }

  /** Greys out what has been drawn, so that a pop-up stands out from it. */
  fade(): void {
    const faded = this.theme.attribute('faded');
    for (const line of this.screen.lines.slice(this.top, this.top + this.height)) {
      for (const cell of line.slice(this.left, this.left + this.width)) cell[0] = faded;
      line.dirty = true;
    }
  }

  /** Text as it stands. It may lie outside the canvas, such as on the border round it. */
  write(x: number, y: number, text: Text, style: Style = 'text'): void {
    let column = x;
    for (const part of spansOf(text, style)) {
      const attribute = this.theme.attribute(part.style ?? style);
      if (isNarrow(part.text)) {
        for (const character of part.text) this.cell(column++, y, character, attribute);
        continue;
      }
      for (const { text: glyph, width } of glyphsOf(part.text)) {
        const cluster = { x: this.left + column, y: this.top + y, text: glyph, width };
        if (!this.ascii && !isNarrow(glyph)) this.screen.putCluster(cluster, attribute);
        else for (let i = 0; i < width; i++) this.cell(column + i, y, glyph, attribute);
        column += width;
      }
    }
  }

  /** One row, truncated to fit. A row outside the canvas is not drawn. */
  line(row: number, text: Text, { align = 'left', style, selected }: LineOptions = {}): void {
    if (row < 0 || row >= this.height) return;
    if (selected) return this.write(0, row, this.highlighted(fit(text, this.width, align), style));
    const spare = this.width - widthOf(text);
    if (spare < 0) return this.write(0, row, truncate(text, this.width), style);
    this.write({ left: 0, center: spare >> 1, right: spare }[align], row, text, style);
  }

  lines(lines: readonly Text[], options?: LineOptions): void {
    lines.forEach((text, row) => this.line(row, text, options));
  }

  paragraph(text: Text, options?: LineOptions): void {
    this.lines(wrap(text, this.width), options);
  }

  /** Text as it looks in the chosen row of a list. */
  highlighted(text: Text, style: Style = 'text'): Span[] {
    const { theme } = this;
    return spansOf(text).map((part) => ({ ...part, style: theme.selected(part.style ?? style) }));
  }

  private drawable(character: string): string {
    if (this.ascii) return toAscii(character);
    return this.theme.depth === 16 ? toConsole(character) : character;
  }
}
