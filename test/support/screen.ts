import { PassThrough, Writable } from 'node:stream';
import xterm from '@xterm/headless';
import { onTestFinished, vi } from 'vitest';
import { Terminal } from '../../src/ui/terminal/terminal';
import { type Looks, Ui } from '../../src/ui/widgets';

// prettier-ignore
const SEQUENCES: Record<string, string> = {
  enter: '\r', tab: '\t', 'shift-tab': '\x1b[Z', space: ' ', backspace: '\x7f',
  // The NUL is ignored, and spares the wait that tells a lone Esc from a sequence.
  escape: '\x1b\0',
  up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D', home: '\x1b[H', end: '\x1b[F',
  pageup: '\x1b[5~', pagedown: '\x1b[6~', f1: '\x1bOP', f2: '\x1bOQ', f3: '\x1bOR', f4: '\x1bOS',
};

export type TestScreen = ReturnType<typeof openScreen>;

/** The real toolkit and blessed, drawing into a terminal emulator. It closes with the test. */
export function openScreen(options: Partial<Looks> & { columns?: number; rows?: number } = {}) {
  const { columns = 80, rows = 24, ...looks } = options;
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const input = new PassThrough();
  let written = '';
  const output = Object.assign(
    new Writable({
      decodeStrings: false,
      write(chunk: string, _encoding, done) {
        written += chunk;
        emulator.write(chunk);
        done();
      },
    }),
    { columns, rows },
  );
  const terminal = new Terminal({ input, output });
  const ui = new Ui(terminal, {
    theme: 'dark',
    depth: 256,
    ascii: false,
    animation: false,
    mouse: true,
    keys: {},
    ...looks,
  });
  onTestFinished(() => {
    terminal.close();
    ui.stop();
    emulator.dispose();
  });

  async function lines() {
    do await new Promise(setImmediate);
    while (ui.busy);
    await new Promise<void>((resolve) => emulator.write('', resolve));
    const buffer = emulator.buffer.active;
    return Array.from({ length: emulator.rows }, (_, y) =>
      (buffer.getLine(y)?.translateToString() ?? '').trimEnd(),
    );
  }
  const text = async () => (await lines()).join('\n');

  /** Raw bytes in one read, at once, as if typed ahead. Returns the screen afterwards. */
  function send(bytes: string | Buffer) {
    input.emit('data', bytes);
    return text();
  }

  /** As a person would: after looking at the screen. */
  async function sendCalmly(bytes: string) {
    await Promise.resolve();
    while (ui.busy || ui.typeAhead.raised) await new Promise((resolve) => setTimeout(resolve, 10));
    ui.repeats.lower();
    return send(bytes);
  }

  const click = (x: number, y: number) => sendCalmly(`\x1b[<0;${x + 1};${y + 1}M`);

  return {
    ui,
    terminal,
    emulator,
    streams: [input, output],
    lines,
    text,
    send,
    click,
    /** Each row as its characters with their colours and emphasis, for comparing two screens. */
    async cells() {
      return (await lines()).map((_, y) => {
        const line = emulator.buffer.active.getLine(y);
        let [row, pen] = ['', ''];
        for (let x = 0; x < emulator.cols; x++) {
          const cell = line.getCell(x);
          const flags = [cell.isBold(), cell.isInverse(), cell.isUnderline()].map((it) => +!!it);
          const next = `{${cell.getFgColor()} ${cell.getBgColor()} ${flags.join('')}}`;
          row += (next === pen ? '' : (pen = next)) + cell.getChars();
        }
        return row;
      });
    },
    /** Keys by name (`enter`, `up`, `f2`) or as text, one read each. */
    async press(...keys: string[]) {
      for (const key of keys) await sendCalmly(SEQUENCES[key] ?? key);
      return text();
    },
    async clickOn(label: string) {
      const shown = await lines();
      const y = shown.findIndex((line) => line.includes(label));
      if (y < 0) throw new Error(`"${label}" is not on the screen:\n${shown.join('\n')}`);
      return click(shown[y].indexOf(label), y);
    },
    wheel: (x: number, y: number, way: 'up' | 'down') =>
      sendCalmly(`\x1b[<${way === 'up' ? 64 : 65};${x + 1};${y + 1}M`),
    waitFor: (wanted: string) =>
      vi.waitFor(
        async () => {
          const shown = await text();
          if (!shown.includes(wanted)) throw new Error(`"${wanted}" never showed:\n${shown}`);
          return shown;
        },
        { timeout: 60_000, interval: 10 },
      ),
    resize(newColumns: number, newRows: number) {
      emulator.resize(newColumns, newRows);
      Object.assign(output, { columns: newColumns, rows: newRows }).emit('resize');
      return text();
    },
    /** What was written to the terminal since the last call. */
    takeOutput() {
      const taken = written;
      written = '';
      return taken;
    },
  };
}
