import {
  closeSync,
  constants,
  copyFileSync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  linkSync,
  mkdirSync,
  openSync,
  rmSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { errorCode, Failure, fileFailure, ifPossible } from '../failure';
import { lock } from '../lock';
import { MAX_FILE_BYTES, MAX_FILE_MIB } from './format';

/** What a reader found at the end of a file. */
export interface FileEnd {
  size: number;
  /** The bytes up to the end of the last whole step. The rest is a write that was cut short. */
  whole: number;
  /** That step lacks only its line end. */
  unterminated: boolean;
}

/** The file appears with all of these bytes in it or not at all, and never replaces another. */
export function createWhole(file: string, bytes: Buffer): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, bytes);
    // Some file systems have no hard links.
    if (!ifPossible(() => linkSync(draft, file))) {
      copyFileSync(draft, file, constants.COPYFILE_EXCL);
    }
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
    throw new Failure(`${file} exists already, and is never overwritten. Name a new file.`);
  } finally {
    rmSync(draft, { force: true });
  }
}

/**
 * Appends lines to a run file. A plain write survives the death of the process, and takes
 * microseconds; the disk is waited for only on closing. Lines that could not be written stay
 * queued, so a later `flush` leaves no gap.
 */
export class JournalWriter {
  private queue: string[] = [];
  private end: FileEnd | null = null;
  private descriptor: number | null = null;
  private unlock: (() => void) | null = null;

  constructor(readonly file: string) {}

  /** Takes the lock, unless it is held already. */
  claim(): void {
    this.unlock ??= lock(this.file);
  }

  /** Carries on an existing file. Nothing in it is touched before the next step. */
  continueAt(end: FileEnd): void {
    this.end = end;
    if (end.unterminated) this.queue.push('\n');
  }

  add(line: string): void {
    this.queue.push(line);
  }

  /** Throws a `Failure`, with the file still at its last whole step. */
  flush(): void {
    try {
      const bytes = Buffer.from(this.queue.join(''));
      if (this.end) {
        this.claim();
        this.append(this.descriptor ?? this.open(this.end), this.end, bytes);
      } else {
        mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 });
        this.claim();
        createWhole(this.file, bytes);
        this.end = { size: bytes.length, whole: bytes.length, unterminated: false };
      }
      this.queue = [];
    } catch (error) {
      throw fileFailure('write', this.file, error);
    }
  }

  close(): void {
    const { descriptor } = this;
    if (descriptor !== null) {
      ifPossible(() => fdatasyncSync(descriptor));
      ifPossible(() => closeSync(descriptor));
    }
    this.unlock?.();
    this.descriptor = this.unlock = null;
  }

  private open(end: FileEnd): number {
    const descriptor = openSync(this.file, 'r+');
    if (fstatSync(descriptor).size === end.size) return (this.descriptor = descriptor);
    closeSync(descriptor);
    throw new Failure(`${this.file} has changed since it was opened. Quit, and continue it again.`);
  }

  private append(descriptor: number, end: FileEnd, bytes: Buffer): void {
    if (bytes.length === 0) return;
    if (end.whole + bytes.length > MAX_FILE_BYTES) {
      throw new Failure(`${this.file} has reached ${MAX_FILE_MIB} MiB, the most that a run holds.`);
    }
    if (end.size > end.whole) ftruncateSync(descriptor, end.whole);
    // Should this write stop half way, the next one cuts off what it left.
    end.size = end.whole + bytes.length;
    for (let done = 0; done < bytes.length;) {
      done += writeSync(descriptor, bytes, done, bytes.length - done, end.whole + done);
    }
    end.whole = end.size;
  }
}
