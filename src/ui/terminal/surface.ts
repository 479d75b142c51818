import type Box from 'blessed/lib/widgets/box.js';
import type Screen from 'blessed/lib/widgets/screen.js';
import { type Attribute, BOLD, backgroundOf, flagsOf, foregroundOf } from './attribute';
import { createBox, createScreen } from './blessed';
import { Cells, type Rect } from './cells';
import { shorten } from './shorten';

export type { Rect };

/** Its cells hold `~index`, a negative code, where the index is its place in the frame's list. */
interface Cluster {
  x: number;
  y: number;
  text: string;
  width: number;
}

/** No character has this code, so a cell that is noted as holding it is sure to be handed over. */
const UNKNOWN = -1;
const REMEMBERED_BOXES = 32;

const toColumn = (x: number): string => `\x1b[${x + 1}G`;

/** The cells of a blessed screen. Draw a whole frame, then `present` sends what changed. */
export class Surface {
  private readonly screen: Screen;
  private readonly frame: Box;
  private readonly boxes = new Map<string, Cells>();
  private drawn: Cells;
  /** What blessed's own cells hold. */
  private handedOver: Cells;
  private clusters: Cluster[] = [];

  constructor(columns: number, rows: number, write: (text: string) => void) {
    this.screen = createScreen(columns, rows, (text) => write(shorten(text)));
    this.frame = createBox(this.screen);
    this.drawn = new Cells(columns, rows);
    this.handedOver = new Cells(columns, rows);
  }

  get width(): number {
    return this.drawn.width;
  }

  get height(): number {
    return this.drawn.height;
  }

  /** Text in which each code unit takes one cell. */
  put(x: number, y: number, text: string, attribute: Attribute): void {
    for (let i = 0; i < text.length; i++) this.drawn.put(x + i, y, text.charCodeAt(i), attribute);
  }

  putCode(x: number, y: number, code: number, attribute: Attribute): void {
    this.drawn.put(x, y, code, attribute);
  }

  /** For text that terminals may measure differently: wide characters, emoji, combining marks. */
  putCluster(x: number, y: number, text: string, width: number, attribute: Attribute): void {
    this.drawn.fill({ x, y, width, height: 1 }, attribute, ~this.clusters.length);
    this.clusters.push({ x, y, text, width });
  }

  fill(rect: Rect, character: string, attribute: Attribute): void {
    this.drawn.fill(rect, attribute, character.charCodeAt(0));
  }

  /** Changes the colours of what has been drawn, and keeps its characters. */
  recolour(rect: Rect, attribute: Attribute): void {
    this.drawn.fill(rect, attribute);
  }

  /** An empty bordered box. blessed knows one border, so `glyphs` swaps in others. */
  box(rect: Rect, border: Attribute, inside: Attribute, glyphs?: Record<string, string>): void {
    const { x, y, width, height } = rect;
    if (width < 2 || height < 2 || x < 0 || y < 0) return;
    const key = `${width} ${height} ${border} ${inside} ${glyphs?.['┌']}`;
    if (this.boxes.size > REMEMBERED_BOXES) this.boxes.clear();
    const box = this.boxes.get(key) ?? this.renderBox(rect, border, inside, glyphs);
    this.boxes.set(key, box);
    this.drawn.paste(x, y, box);
  }

  /**
   * What has been drawn in a rectangle, to `paste` into a later frame. It fills `spare` if that is
   * of the right size. Null if it holds a cluster, which lasts for one frame only.
   */
  copy({ x, y, width, height }: Rect, spare?: Cells): Cells | null {
    const cells =
      spare?.width === width && spare.height === height ? spare : new Cells(width, height);
    cells.paste(-x, -y, this.drawn);
    return this.clusters.length > 0 && cells.codes.some((code) => code < 0) ? null : cells;
  }

  paste({ x, y }: Rect, cells: Cells): void {
    this.drawn.paste(x, y, cells);
  }

  present(): void {
    for (let y = 0; y < this.height; y++) this.handOver(y);
    this.clusters.forEach((cluster, index) => this.pin(cluster, ~index));
    this.clusters = [];
    this.screen.draw(0, this.height - 1);
  }

  /** Also forgets what is on the terminal, so the next frame is sent whole. */
  resize(columns: number, rows: number): void {
    Object.assign(this.screen.program, { cols: columns, rows });
    this.screen.alloc();
    this.boxes.clear();
    this.drawn = new Cells(columns, rows);
    this.handedOver = new Cells(columns, rows);
  }

  enter(): void {
    this.screen.enter();
    this.handedOver.codes.fill(UNKNOWN);
  }

  leave(): void {
    this.screen.leave();
  }

  destroy(): void {
    this.screen.program.destroy();
  }

  /** Has blessed draw a box in the corner of its screen, and keeps a copy for later frames. */
  private renderBox(
    { width, height }: Rect,
    border: Attribute,
    inside: Attribute,
    glyphs?: Record<string, string>,
  ): Cells {
    const bold = (flagsOf(border) & BOLD) !== 0;
    this.frame.position = { left: 0, top: 0, width, height };
    this.frame.style = {
      fg: foregroundOf(inside),
      bg: backgroundOf(inside),
      border: { fg: foregroundOf(border), bg: backgroundOf(border), bold },
    };
    this.frame.render();
    const box = new Cells(width, height);
    this.screen.lines.slice(0, height).forEach((line, y) => {
      line.slice(0, width).forEach((cell, x) => {
        box.put(x, y, (glyphs?.[cell[1]] ?? cell[1]).charCodeAt(0), cell[0]);
      });
    });
    this.handedOver.fill({ x: 0, y: 0, width, height }, inside, UNKNOWN);
    return box;
  }

  /** Copies what is new in a row to blessed. A cluster's cells are left blank for `pin`. */
  private handOver(y: number): void {
    const { drawn, handedOver, width } = this;
    const line = this.screen.lines[y];
    for (let x = 0, index = y * width; line && x < width; x++, index++) {
      const code = drawn.codes[index] ?? 0;
      const attribute = drawn.attributes[index] ?? 0;
      const same = code === handedOver.codes[index] && attribute === handedOver.attributes[index];
      const cell = same && code >= 0 ? undefined : line[x];
      if (!cell) continue;
      handedOver.put(x, y, code, attribute);
      cell[0] = attribute;
      cell[1] = code > 0 ? String.fromCharCode(code) : ' ';
      line.dirty = true;
    }
  }

  /**
   * Ties a cluster to its columns and has the rest of its row sent again, so that a terminal with
   * another idea of its width cannot push a border along. One that is partly covered stays blank.
   */
  private pin({ x, y, text, width }: Cluster, code: number): void {
    const start = y * this.width + x;
    const own = this.drawn.codes.subarray(start, start + width).filter((it) => it === code);
    const [head, ...tail] = this.screen.lines[y]?.slice(x, x + width) ?? [];
    if (!head || own.length < width) return;
    head[1] = ' '.repeat(width) + toColumn(x) + text + toColumn(x + width);
    for (const cell of tail) cell[1] = '';
    const shown = this.screen.olines[y]?.slice(x) ?? [];
    if (shown[0]?.[0] === head[0] && shown[0][1] === head[1]) return;
    for (const cell of shown) cell[0] = -1;
  }
}
