import { writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { loadPackage } from './peers';
import { environment } from './processes';

interface Child {
  pid: number;
  fd: number;
  onData(listener: (bytes: Buffer) => void): void;
  onExit(listener: () => void): void;
  kill(signal: string): void;
}

export interface Size {
  cols: number;
  rows: number;
}

export const SMALL: Size = { cols: 80, rows: 24 };
export const LARGE: Size = { cols: 200, rows: 60 };

/** A reply is over after this much silence, which is not counted. */
const QUIET_MS = 8;
const PATIENCE_MS = 60_000;

/** A program on a real pseudo-terminal. Its output is timed, and never drawn. */
export class Pty {
  private readonly child: Child;
  private readonly exit: Promise<void>;
  private readonly began: number;
  private chunks: Buffer[] = [];
  private lastByteAt = 0;
  private onOutput = (): void => {};

  constructor([program, ...args]: string[], home: string, size = SMALL) {
    const { spawn } = loadPackage<{ spawn(...all: unknown[]): Child }>('@lydell/node-pty');
    this.child = spawn(program, args, { ...size, env: environment(home), encoding: null });
    // Forking this large process is no part of either program's launch.
    this.began = performance.now();
    this.child.onData((bytes) => {
      this.lastByteAt = performance.now();
      this.chunks.push(bytes);
      this.onOutput();
    });
    this.exit = new Promise((resolve) => this.child.onExit(resolve));
  }

  get pid(): number {
    return this.child.pid;
  }

  /** Resolves with the milliseconds from the launch until the text was written. */
  async waitFor(text: string): Promise<number> {
    const seen = (): string => stripVTControlCharacters(Buffer.concat(this.chunks).toString());
    // A program may move the cursor over a space rather than write it.
    while (!seen().replaceAll(' ', '').includes(text.replaceAll(' ', ''))) {
      if (!(await this.output(PATIENCE_MS))) {
        throw new Error(`"${text}" never appeared. The output ended: ${seen().slice(-300)}`);
      }
    }
    return this.lastByteAt - this.began;
  }

  /** Resolves with the milliseconds to the last byte, or null if none comes within `waitMs`. */
  async press(keys: string, waitMs = PATIENCE_MS): Promise<number | null> {
    this.chunks = [];
    const pressedAt = performance.now();
    writeSync(this.child.fd, keys);
    if (!(await this.output(waitMs))) return null;
    await this.settle(QUIET_MS);
    return this.lastByteAt - pressedAt;
  }

  async settle(quietMs: number): Promise<void> {
    while (await this.output(quietMs));
  }

  async close(): Promise<void> {
    this.child.kill('SIGHUP');
    const hasEnded = this.exit.then(() => true);
    if (!(await Promise.race([hasEnded, sleep(2000, false, { ref: false })]))) {
      this.child.kill('SIGKILL');
    }
    await this.exit;
  }

  private output(waitMs: number): Promise<boolean> {
    return new Promise((resolve) => {
      // Timers run before reads do, so output that is already waiting gets a turn first.
      const timer = setTimeout(() => setImmediate(resolve, false), waitMs);
      this.onOutput = () => {
        clearTimeout(timer);
        resolve(true);
      };
    });
  }
}
