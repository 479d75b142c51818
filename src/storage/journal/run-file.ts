import { closeSync, constants, fstatSync, openSync, readSync, type Stats } from 'node:fs';
import { Failure, fileFailure } from '../failure';
import { decode, encodingOf } from '../text';
import { isWhole } from './checksum';
import { Damage, FORMAT_VERSION, MAX_FILE_BYTES, MAX_FILE_MIB, MAX_LINE_BYTES } from './format';
import type { FileEnd } from './writer';

const CHUNK = 16 * 1024;
const NEWLINE = 0x0a;
const BLANKS = [NEWLINE, 0x0d, 0x20, 0x09];
const SIGNATURE = /^\s*\{\s*"battlecode"\s*:\s*"run"\s*,\s*"format"\s*:\s*(\d{1,9})/;

export interface Line {
  /** Without its line end, be that LF or CRLF. */
  text: string;
  offset: number;
}

function withoutBlankEnd(bytes: Buffer): Buffer {
  let length = bytes.length;
  while (length > 0 && BLANKS.includes(bytes[length - 1] ?? 0)) length--;
  return bytes.subarray(0, length);
}

/** An open run file, as lines. It reads from the end, and no further back than it is asked to. */
export class RunFile {
  readonly stats: Stats;
  readonly end: FileEnd;

  private constructor(
    readonly path: string,
    private readonly descriptor: number,
  ) {
    this.stats = fstatSync(descriptor);
    this.checkKind();
    this.end = this.findEnd();
  }

  static read<Result>(path: string, use: (file: RunFile) => Result): Result {
    let descriptor: number | undefined;
    try {
      // Without O_NONBLOCK, opening a named pipe would wait for ever.
      descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
      return use(new RunFile(path, descriptor));
    } catch (error) {
      throw fileFailure('read', path, error);
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }

  firstLine(): Line {
    const start = this.bytes(0, CHUNK);
    const bytes = start.includes(NEWLINE) ? start : this.bytes(0, MAX_LINE_BYTES);
    const length = bytes.indexOf(NEWLINE);
    return { text: decode(bytes.subarray(0, length < 0 ? undefined : length)).trim(), offset: 0 };
  }

  /** The lines after the first, from the last whole one back. */
  *linesBackwards(): Generator<Line> {
    let start = this.end.whole;
    let rest: Buffer = Buffer.alloc(0);
    for (;;) {
      rest = withoutBlankEnd(rest);
      const cut = rest.lastIndexOf(NEWLINE);
      if (cut >= 0) {
        yield { text: rest.toString('utf8', cut + 1).trim(), offset: start + cut + 1 };
        rest = rest.subarray(0, cut);
      } else if (start === 0) {
        return;
      } else if (rest.length > MAX_LINE_BYTES) {
        throw this.damaged(start, 'the line is too long');
      } else {
        const earlier = Math.max(0, start - Math.max(CHUNK, rest.length));
        rest = Buffer.concat([this.bytes(earlier, start), rest]);
        start = earlier;
      }
    }
  }

  /** Does some work on a line, and names the line if that finds damage. */
  at<Result>({ offset }: { offset: number }, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw error instanceof Damage ? this.damaged(offset, error.message) : error;
    }
  }

  damaged(offset: number, what: string): Failure {
    const before = this.bytes(0, offset);
    let line = 1;
    for (let index = 0; index < before.length; index++) if (before[index] === NEWLINE) line++;
    return new Failure(
      `${this.path} is damaged at line ${line}: ${what}. It is left as it is; use another copy.`,
    );
  }

  private bytes(start: number, end: number): Buffer {
    const bytes = Buffer.allocUnsafe(Math.min(end, this.stats.size) - start);
    return bytes.subarray(0, readSync(this.descriptor, bytes, 0, bytes.length, start));
  }

  private checkKind(): void {
    const refusal = (why: string): Failure => new Failure(`${this.path} ${why}`);
    const remedy = 'Name a run file, or an id from "battlecode runs".';
    if (!this.stats.isFile()) throw refusal(`is not an ordinary file. ${remedy}`);
    if (this.stats.size === 0) throw refusal(`is empty. ${remedy}`);
    if (this.stats.size > MAX_FILE_BYTES) {
      throw refusal(`is too large: a run file is at most ${MAX_FILE_MIB} MiB. ${remedy}`);
    }
    const start = this.bytes(0, 256);
    const format = SIGNATURE.exec(decode(start))?.[1];
    if (!format) throw refusal(`is not a BattleCode run. ${remedy}`);
    if (Number(format) > FORMAT_VERSION) {
      throw refusal(
        `is from a newer version of BattleCode (format ${format}, and this one reads ${FORMAT_VERSION}). Update the game.`,
      );
    }
    if (encodingOf(start) !== 'utf-8') throw refusal('was saved as UTF-16. Save it as UTF-8.');
  }

  /** Only a last line without a line end can be a write that was cut short. */
  private findEnd(): FileEnd {
    const { size } = this.stats;
    for (const length of [CHUNK, MAX_LINE_BYTES]) {
      const start = Math.max(0, size - length);
      const tail = this.bytes(start, size);
      const cut = tail.lastIndexOf(NEWLINE) + 1;
      if (cut === 0 && start > 0) continue;
      const unterminated = isWhole(tail.toString('utf8', cut).trim());
      return { size, whole: unterminated ? size : start + cut, unterminated };
    }
    throw this.damaged(size, 'the line is too long');
  }
}
