// Every workaround that blessed needs.
import { EventEmitter } from 'node:events';
import Tput from 'blessed/lib/tput.js';
import Box from 'blessed/lib/widgets/box.js';
import Screen from 'blessed/lib/widgets/screen.js';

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

/** blessed runs a capability on a small stack machine, and a frame moves the cursor many times. */
const CURSOR_MOVES = {
  cup: (row: number, column: number): string => `\x1b[${row + 1};${column + 1}H`,
  cuf: (columns: number): string => `\x1b[${columns}C`,
};

// Otherwise it installs signal handlers that exit 0 and miss SIGHUP. Ours are in signals.ts.
Screen.bind = () => undefined;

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
    Object.assign(screen.program.tput, CURSOR_MOVES);
    // A frame is one write already, and its buffer would set a timer for each.
    screen.program.flush();
    screen.program.useBuffer = false;
    return screen;
  } finally {
    if (tmux !== undefined) process.env.TMUX = tmux;
  }
}

/** It never gets content: tags would let a name inject markup, and parsing them is slow. */
export function createBox(screen: Screen): Box {
  // A box notes its borders in a table that only a render of the whole widget tree would make.
  screen._borderStops = {};
  return new Box({ screen, parent: screen, border: 'line' });
}
