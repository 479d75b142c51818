import type Box from 'blessed/lib/widgets/box.js';
import type Screen from 'blessed/lib/widgets/screen.js';
import { type Attribute, BOLD, backgroundOf, flagsOf, foregroundOf } from './attribute';
import { createBox, createScreen } from './blessed';
import { compact } from './compact';
import { groupByColour } from './group-by-colour';

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Cluster {
  x: number;
  y: number;
  text: string;
  width: number;
}

/** Fills the further cells of a wide character. */
const TAIL = '';

const toColumn = (x: number): string => `\x1b[${x + 1}G`;

/** The cells of a blessed screen. Draw a whole frame, then `present` sends what changed. */
export class Surface {
  private readonly screen: Screen;
  private readonly frame: Box;
  private clusters: Cluster[] = [];

  constructor(columns: number, rows: number, write: (text: string) => void) {
    this.screen = createScreen(columns, rows, (text) => write(compact(groupByColour(text))));
    this.frame = createBox(this.screen);
  }

  get width(): number {
    return this.screen.cols;
  }

  get height(): number {
    return this.screen.rows;
  }

  put(x: number, y: number, character: string, attribute: Attribute): void {
    const cell = this.screen.lines[y]?.[x];
    if (!cell) return;
    cell[0] = attribute;
    cell[1] = character;
  }

  /** For text that terminals may measure differently: wide characters, emoji, combining marks. */
  putCluster(x: number, y: number, text: string, width: number, attribute: Attribute): void {
    for (let i = 0; i < width; i++) this.put(x + i, y, i === 0 ? text : TAIL, attribute);
    this.clusters.push({ x, y, text, width });
  }

  fill({ x, y, width, height }: Rect, character: string, attribute: Attribute): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++)
        this.put(column, row, character, attribute);
    }
  }

  /** Changes the colours of what has been drawn, and keeps its characters. */
  recolour({ x, y, width, height }: Rect, attribute: Attribute): void {
    for (const line of this.screen.lines.slice(y, y + height)) {
      for (const cell of line.slice(x, x + width)) cell[0] = attribute;
    }
  }

  /** Has blessed draw an empty bordered box. It knows one border, so `glyphs` swaps in others. */
  box(rect: Rect, border: Attribute, inside: Attribute, glyphs?: Record<string, string>): void {
    const { x, y, width, height } = rect;
    if (width < 2 || height < 2 || x < 0 || y < 0) return;
    const bold = (flagsOf(border) & BOLD) !== 0;
    this.frame.position = { left: x, top: y, width, height };
    this.frame.style = {
      fg: foregroundOf(inside),
      bg: backgroundOf(inside),
      border: { fg: foregroundOf(border), bg: backgroundOf(border), bold },
    };
    this.frame.render();
    if (!glyphs) return;
    for (let row = y; row < y + height; row++) {
      const stride = row === y || row === y + height - 1 ? 1 : width - 1;
      for (let column = x; column < x + width; column += stride) {
        const cell = this.screen.lines[row]?.[column];
        if (cell) cell[1] = glyphs[cell[1]] ?? cell[1];
      }
    }
  }

  present(): void {
    for (const cluster of this.clusters.reverse()) this.pin(cluster);
    this.clusters = [];
    for (const line of this.screen.lines) line.dirty = true;
    this.screen.draw(0, this.height - 1);
    this.screen.program.flush();
  }

  /** Also forgets what is on the terminal, so the next frame is sent whole. */
  resize(columns: number, rows: number): void {
    Object.assign(this.screen.program, { cols: columns, rows });
    this.screen.alloc();
  }

  enter(): void {
    this.screen.enter();
  }

  leave(): void {
    this.screen.leave();
  }

  destroy(): void {
    this.screen.program.destroy();
  }

  /**
   * Ties a cluster to its columns and has the rest of its row sent again, so that a terminal with
   * another idea of its width cannot push a border along. One that is partly covered is blanked.
   */
  private pin({ x, y, text, width }: Cluster): void {
    const cells = this.screen.lines[y]?.slice(x, x + width) ?? [];
    const [head] = cells;
    const own = cells.filter((cell, index) => cell[1] === (index === 0 ? text : TAIL));
    if (!head || own.length < width) {
      for (const cell of own) if (!this.isPinnedTail(cell, y)) cell[1] = ' ';
      return;
    }
    head[1] = ' '.repeat(width) + toColumn(x) + text + toColumn(x + width);
    const shown = this.screen.olines[y]?.slice(x) ?? [];
    if (shown[0]?.[0] === head[0] && shown[0][1] === head[1]) return;
    for (const cell of shown) cell[0] = -1;
  }

  /** Whether the cell belongs to a cluster that was drawn later, and so is pinned already. */
  private isPinnedTail(cell: [number, string], y: number): boolean {
    const line = this.screen.lines[y] ?? [];
    let x = line.findIndex((other) => other === cell);
    const end = x;
    while (line[x]?.[1] === TAIL) x--;
    return x < end && (line[x]?.[1].indexOf('\x1b') ?? 0) > end - x;
  }
}
