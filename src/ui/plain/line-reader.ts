import type { Readable } from 'node:stream';
import { signalJob } from '../terminal/signals';

export type Input = Readable & { isTTY?: boolean; setRawMode?(raw: boolean): unknown };

/** No answer is this long. The rest of such a line is dropped, so memory stays bounded. */
const LONGEST_LINE = 1000;

const END_OF_FILE = '\u0004';
const ERASERS = '\u007f\b';
const SIGNALS: Readonly<Record<string, NodeJS.Signals>> = {
  '\u0003': 'SIGINT',
  '\u001a': 'SIGTSTP',
};

/**
 * Reads lines, and leaves their editing to the terminal. `node:readline` would draw with escape
 * codes, and would keep a line of any length.
 */
export class LineReader {
  private readonly chunks: AsyncIterator<string>;
  private buffer = '';
  private position = 0;
  private afterReturn = false;

  constructor(private readonly input: Input) {
    this.chunks = input.setEncoding('utf8')[Symbol.asyncIterator]();
  }

  /** `null` at the end of input. */
  async line(): Promise<string | null> {
    return this.collect((line, character) => line + character);
  }

  /** Like `line`, but a terminal does not echo it. `prompt` runs once the echo is off. */
  async secretLine(prompt: () => void): Promise<string | null> {
    const setRaw = (raw: boolean): unknown => this.input.isTTY && this.input.setRawMode?.(raw);
    setRaw(true);
    prompt();
    try {
      // Turning the echo off turns off the terminal's own editing and signals as well.
      return await this.collect((line, character) => {
        if (character === END_OF_FILE) return null;
        if (ERASERS.includes(character)) return line.slice(0, -1);
        const signal = this.input.isTTY ? SIGNALS[character] : undefined;
        if (!signal) return line + character;
        setRaw(false);
        signalJob(signal);
        setRaw(true);
        return '';
      });
    } finally {
      if (!this.input.destroyed) setRaw(false);
    }
  }

  close(): void {
    this.input.destroy();
  }

  private async collect(
    add: (line: string, character: string) => string | null,
  ): Promise<string | null> {
    let line: string | null = '';
    while (line !== null) {
      if (this.position >= this.buffer.length && !(await this.refill())) return line || null;
      const character = this.buffer.charAt(this.position++);
      const completesCrlf = this.afterReturn && character === '\n';
      this.afterReturn = character === '\r';
      if (completesCrlf || character === '\ufeff') continue;
      if (character === '\n' || character === '\r') return line;
      if (line.length < LONGEST_LINE) line = add(line, character);
    }
    return null;
  }

  private async refill(): Promise<boolean> {
    // A terminal that hangs up fails the read, which is an end of input like any other.
    const next = await this.chunks.next().catch(() => null);
    if (!next || next.done) return false;
    [this.buffer, this.position] = [next.value, 0];
    return true;
  }
}
