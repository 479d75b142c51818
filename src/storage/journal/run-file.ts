import { closeSync, constants, fstatSync, openSync, readFileSync, type Stats } from 'node:fs';
import { Failure, fileFailure } from '../failure';
import { stampOf } from '../stamp';
import { decode, encodingOf } from '../text';
import { isWhole } from './checksum';
import { Damage, FORMAT_VERSION, MAX_FILE_BYTES, MAX_FILE_MIB, MAX_LINE_BYTES } from './format';
import type { Contents } from './writer';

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

/** Refuses what cannot be a run file that this version reads. */
function load(path: string): { bytes: Buffer; stats: Stats } {
  const refusal = (why: string): Failure => new Failure(`${path} ${why}`);
  const remedy = 'Name a run file, or an id from "battlecode runs".';
  let descriptor: number | undefined;
  try {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw refusal(`is not an ordinary file. ${remedy}`);
    if (stats.size === 0) throw refusal(`is empty. ${remedy}`);
    if (stats.size > MAX_FILE_BYTES) {
      throw refusal(`is too large: a run file is at most ${MAX_FILE_MIB} MiB. ${remedy}`);
    }
    const bytes = readFileSync(descriptor);
    const format = SIGNATURE.exec(decode(bytes.subarray(0, 4096)))?.[1];
    if (!format) throw refusal(`is not a BattleCode run. ${remedy}`);
    if (Number(format) > FORMAT_VERSION) {
      throw refusal(
        `is from a newer version of BattleCode (format ${format}, and this one reads ${FORMAT_VERSION}). Update the game.`,
      );
    }
    if (encodingOf(bytes) !== 'utf-8') throw refusal('was saved as UTF-16. Save it as UTF-8.');
    return { bytes, stats };
  } catch (error) {
    throw fileFailure('read', path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** A run file as lines, from its end and no further back than is asked for. */
export class RunFile {
  readonly modified: Date;
  readonly contents: Contents;
  private readonly bytes: Buffer;
  /** Blank lines may come before it. */
  private readonly headerOffset: number;

  constructor(readonly path: string) {
    const { bytes, stats } = load(path);
    this.bytes = bytes;
    this.modified = stats.mtime;
    this.headerOffset = bytes.lastIndexOf(NEWLINE, bytes.indexOf('{')) + 1;
    // Only a last line without a line end can be a write that was cut short.
    const tail = this.lastLineOf(bytes);
    const unterminated = isWhole(tail.text);
    const whole = unterminated ? bytes : bytes.subarray(0, tail.offset);
    this.contents = { stamp: stampOf(stats), whole, unterminated };
  }

  firstLine(): Line {
    const offset = this.headerOffset;
    const start = this.bytes.subarray(offset, offset + MAX_LINE_BYTES);
    const length = start.indexOf(NEWLINE);
    return { text: decode(length < 0 ? start : start.subarray(0, length)).trim(), offset };
  }

  /** The lines after the first, from the last whole one back. */
  *linesBackwards(): Generator<Line> {
    for (let end = this.contents.whole.length; ;) {
      const line = this.lastLineOf(withoutBlankEnd(this.bytes.subarray(0, end)));
      if (line.offset <= this.headerOffset) return;
      yield line;
      end = line.offset;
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
    const line = this.bytes.subarray(0, offset).filter((byte) => byte === NEWLINE).length + 1;
    return new Failure(
      `${this.path} is damaged at line ${line}: ${what}. It is left as it is; use another copy.`,
    );
  }

  private lastLineOf(bytes: Buffer): Line {
    const offset = bytes.lastIndexOf(NEWLINE) + 1;
    if (bytes.length - offset > MAX_LINE_BYTES) throw this.damaged(offset, 'the line is too long');
    return { text: bytes.toString('utf8', offset).trim(), offset };
  }
}
