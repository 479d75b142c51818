// blessed's screen, with every workaround that it needs.
import { EventEmitter } from 'node:events';
import Tput from 'blessed/lib/tput.js';
import BlessedScreen from 'blessed/lib/widgets/screen.js';
import type { Attribute } from './attribute';

/**
 * blessed misreads modern terminfo files, and a bundle has none of its own beside it. These few
 * capabilities are common to every terminal in use, so it is given them whatever TERM says. With no
 * alternate character set listed, it prints box drawing as it is. The theme limits the colours.
 */
Tput.prototype.readTerminfo = () => ({
  name: 'ansi-common',
  names: ['ansi-common'],
  bools: {},
  numbers: { max_colors: 256 },
  strings: {
    clear_screen: '\x1b[H\x1b[2J',
    cursor_address: '\x1b[%i%p1%d;%p2%dH',
    parm_right_cursor: '\x1b[%p1%dC',
    cursor_invisible: '\x1b[?25l',
    cursor_normal: '\x1b[?25h',
    enter_ca_mode: '\x1b[?1049h',
    exit_ca_mode: '\x1b[?1049l',
  },
});

// Otherwise it installs signal handlers that exit 0 and miss SIGHUP. Ours are in signals.ts.
BlessedScreen.bind = () => undefined;

/** Text that terminals may measure differently: a wide character, an emoji, a combining mark. */
interface Cluster {
  x: number;
  y: number;
  text: string;
  width: number;
}

/** What a cluster's cells hold until the frame is sent, so that it shows if one is painted over. */
const placeholder = (index: number): string => `\0${index}`;
const toColumn = (x: number): string => `\x1b[${x + 1}G`;

/** blessed measures an emoji as one cell, and a name may hold anything. So clusters are ours. */
export class Screen extends BlessedScreen {
  private clusters: Cluster[] = [];

  /** A cell outside the screen is left out. */
  put(x: number, y: number, character: string, attribute: Attribute): void {
    const line = this.lines[y];
    const cell = line?.[x];
    if (!line || !cell) return;
    cell[0] = attribute;
    cell[1] = character;
    line.dirty = true;
  }

  putCluster(cluster: Cluster, attribute: Attribute): void {
    const mark = placeholder(this.clusters.push(cluster) - 1);
    for (let i = 0; i < cluster.width; i++) this.put(cluster.x + i, cluster.y, mark, attribute);
  }

  override draw(firstRow: number, lastRow: number): void {
    this.clusters.splice(0).forEach((cluster, index) => this.pin(cluster, placeholder(index)));
    super.draw(firstRow, lastRow);
  }

  /** Also forgets what is on the terminal, so the next frame is sent whole. */
  resize(cols: number, rows: number): void {
    Object.assign(this.program, { cols, rows });
    this.alloc();
  }

  /**
   * Ties a cluster to its columns and has the rest of its row sent again, so that a terminal with
   * another idea of its width cannot push a border along. One that is partly covered is left blank.
   */
  private pin({ x, y, text, width }: Cluster, mark: string): void {
    const cells = this.lines[y]?.filter((cell) => cell[1] === mark) ?? [];
    const [head] = cells;
    for (const cell of cells) cell[1] = cells.length < width ? ' ' : '';
    if (!head || cells.length < width) return;
    head[1] = ' '.repeat(width) + toColumn(x) + text + toColumn(x + width);
    const shown = this.olines[y]?.slice(x) ?? [];
    if (shown[0]?.[0] === head[0] && shown[0][1] === head[1]) return;
    for (const cell of shown) cell[0] = -1;
  }
}

export function createScreen(columns: number, rows: number, write: (text: string) => void): Screen {
  // Under tmux it would run `tmux -V` before the first frame, for a feature that we do not use.
  const tmux = process.env.TMUX;
  delete process.env.TMUX;
  try {
    const screen = new Screen({
      // Its key parser doubles Enter and garbles split sequences, so it gets no real input.
      input: new EventEmitter(),
      output: Object.assign(new EventEmitter(), { columns, rows, writable: true, write }),
      terminal: 'xterm',
      forceUnicode: true,
    });
    // It would have every move of the mouse reported, even when the player has turned it off.
    Object.assign(screen.program, { enableMouse: () => undefined });
    // A frame is one write already, and its buffer would set a timer for each.
    screen.program.flush();
    screen.program.useBuffer = false;
    return screen;
  } finally {
    if (tmux !== undefined) process.env.TMUX = tmux;
  }
}
