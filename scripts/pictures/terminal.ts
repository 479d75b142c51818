import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Terminal } from '@xterm/headless';
import { Keymap, type Command } from '../../src/ui/terminal/keys';

/** Colours are indexes of the 256, or -1 for the terminal's own. */
export type Cell = [glyph: string, ink: number, paper: number, flags: string];
export type Grid = Cell[][];
export interface Still {
  grid: Grid;
  at: number;
}

const PATIENCE_MS = 30_000;
const STILL_MS = 50;
/** No animation pauses for this long, and the game takes keys again after less. */
const QUIET_MS = 350;
const SEQUENCES: Record<string, string> = {
  enter: '\r',
  down: '\x1b[B',
  f2: '\x1bOQ',
  f3: '\x1bOR',
};

const quote = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

export async function until<Result>(
  what: string,
  look: () => Result,
): Promise<NonNullable<Result>> {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(20)) {
    const result = look();
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** The built game on a real pseudo-terminal, which `script` provides, and what it has shown. */
export class FilmedGame {
  readonly stills: Still[] = [];
  private readonly emulator: Terminal;
  private readonly child;
  private readonly keys = new Keymap({});
  private lastActivity = Date.now();

  constructor(home: string, args: string[], [cols, rows]: [number, number]) {
    this.emulator = new Terminal({ cols, rows, allowProposedApi: true });
    const game = [process.execPath, resolve('dist/battlecode.cjs'), ...args].map(quote).join(' ');
    const env = { TERM: 'xterm-256color', LANG: 'C.UTF-8', BATTLECODE_HOME: home };
    const command = `stty cols ${cols} rows ${rows} && exec ${game}`;
    this.child = spawn('script', ['-qfc', command, '/dev/null'], {
      env: { PATH: process.env.PATH, ...env },
    });
    this.child.stdout.on('data', (bytes) => this.emulator.write(bytes, () => this.film()));
  }

  get grid(): Grid {
    const { cols, rows, buffer } = this.emulator;
    return Array.from({ length: rows }, (_, y) =>
      Array.from({ length: cols }, (_, x): Cell => {
        const cell = buffer.active.getLine(y)?.getCell(x);
        if (!cell) return [' ', -1, -1, ''];
        const flags = [cell.isBold() && 'b', cell.isInverse() && 'i', cell.isUnderline() && 'u'];
        return [
          cell.getChars(),
          cell.getFgColor(),
          cell.getBgColor(),
          flags.filter(Boolean).join(''),
        ];
      }),
    );
  }

  get text(): string {
    return this.grid.map((row) => row.map(([glyph]) => glyph || ' ').join('')).join('\n');
  }

  /** Waits until the screen has come to rest, and then for as long as it takes to read it. */
  async settle(readingMs = 0): Promise<void> {
    await until('a still screen', () => Date.now() - this.lastActivity > QUIET_MS);
    await sleep(readingMs);
  }

  async press(command: Command, readingMs = 0): Promise<void> {
    const [key = ''] = this.keys.keysFor(command);
    const shown = this.text;
    this.child.stdin.write(SEQUENCES[key] ?? key);
    await until(`"${command}" to change this screen:\n${shown}\n`, () => this.text !== shown);
    await this.settle(readingMs);
  }

  async quit(): Promise<void> {
    this.child.stdout.removeAllListeners('data').resume();
    if (this.child.exitCode !== null) return;
    this.child.stdin.write('\x03');
    await once(this.child, 'close');
  }

  /** A frame may arrive in several reads, so what follows closely replaces the still before it. */
  private film(): void {
    this.lastActivity = Date.now();
    const last = this.stills.at(-1);
    if (last && this.lastActivity - last.at < STILL_MS) last.grid = this.grid;
    else this.stills.push({ grid: this.grid, at: this.lastActivity });
  }
}
