import {
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  fstatSync,
  ftruncateSync,
  linkSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { errorCode, Failure, fileFailure, ifPossible } from '../failure';
import { lock } from '../lock';
import { stampOf } from '../stamp';
import { MAX_FILE_BYTES, MAX_FILE_MIB } from './format';
import { Syncer } from './syncing';

/** What a reader found in a file. */
export interface Contents {
  stamp: string;
  /** The bytes up to the end of the last whole step. The rest is a write that was cut short. */
  whole: Buffer;
  /** That step lacks only its line end. */
  unterminated: boolean;
}

/** The file appears with all of these bytes in it or not at all, and never replaces another. */
export function createWhole(file: string, bytes: Buffer): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, bytes, { flush: true });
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
 * Appends lines to a run file. Other programs delete, rename and replace files, so each flush goes
 * by the name and checks what it finds there, and the writer keeps all of the run to put back
 * whatever is missing. Lines that could not be written stay queued, so a later flush leaves no gap.
 */
export class JournalWriter {
  private queue: string[] = [];
  private readonly stored: Buffer[] = [];
  private storedLength = 0;
  /** The file as this writer last saw it, or `null` before there is one. */
  private stamp: string | null = null;
  private unlock: (() => void) | null = null;
  private readonly syncer: Syncer;

  constructor(readonly file: string) {
    this.syncer = new Syncer(file);
  }

  get hasFile(): boolean {
    return this.stamp !== null;
  }

  /** Takes the lock, unless it is held already. */
  claim(): void {
    this.unlock ??= lock(this.file);
  }

  /** Carries on an existing file. Nothing in it is touched before the next step. */
  continueAfter({ stamp, whole, unterminated }: Contents): void {
    this.stamp = stamp;
    this.keep(whole);
    if (unterminated) this.queue.push('\n');
  }

  add(line: string): void {
    this.queue.push(line);
  }

  /** Throws a `Failure`, with the file still at its last whole step. */
  flush(): void {
    const bytes = Buffer.from(this.queue.join(''));
    if (this.storedLength + bytes.length > MAX_FILE_BYTES) {
      throw new Failure(`${this.file} has reached ${MAX_FILE_MIB} MiB, the most that a run holds.`);
    }
    try {
      if (this.stamp !== null && existsSync(this.file)) this.append(bytes);
      else this.create(bytes);
    } catch (error) {
      throw fileFailure('write', this.file, error);
    }
    this.keep(bytes);
    this.queue = [];
  }

  close(): void {
    this.syncer.now();
    this.release();
  }

  private keep(bytes: Buffer): void {
    this.stored.push(bytes);
    this.storedLength += bytes.length;
  }

  private release(): void {
    this.unlock?.();
    this.unlock = null;
  }

  private create(bytes: Buffer): void {
    // A file that has gone may have taken its folder and its lock with it.
    this.release();
    mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 });
    this.claim();
    createWhole(this.file, Buffer.concat([...this.stored, bytes]));
    this.stamp = stampOf(statSync(this.file));
    this.syncer.soon();
  }

  private append(bytes: Buffer): void {
    this.claim();
    const descriptor = openSync(this.file, 'r+');
    try {
      const [start, rest] =
        stampOf(fstatSync(descriptor)) === this.stamp
          ? [this.storedLength, bytes]
          : this.missingFrom(readFileSync(descriptor), bytes);
      if (rest.length === 0) return;
      // This cuts off what a write that stopped half way has left.
      ftruncateSync(descriptor, start);
      for (let done = 0; done < rest.length;) {
        done += writeSync(descriptor, rest, done, rest.length - done, start + done);
      }
      this.stamp = stampOf(fstatSync(descriptor));
      this.syncer.soon();
    } finally {
      closeSync(descriptor);
    }
  }

  /** A copy of this run, even an older one, can be carried on. Anything else is left alone. */
  private missingFrom(found: Buffer, bytes: Buffer): [start: number, rest: Buffer] {
    const run = Buffer.concat([...this.stored, bytes]);
    const start = found.lastIndexOf('\n') + 1;
    if (start > 0 && found.subarray(0, start).equals(run.subarray(0, start))) {
      return [start, run.subarray(start)];
    }
    throw new Failure(
      `${this.file} has changed since it was opened. Move it away and try again, or quit and continue it as it is.`,
    );
  }
}
