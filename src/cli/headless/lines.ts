export const MAX_LINE_BYTES = 64 * 1024;
/** A byte-order mark and a carriage return are not counted against the limit. */
const SLACK = 4;
const NEWLINE = 0x0a;

export const TOO_LONG = Symbol('too long');

/** One line as it arrives. Beyond the limit it is only looked at, never kept. */
class PendingLine {
  private readonly kept = Buffer.allocUnsafe(MAX_LINE_BYTES + SLACK);
  private length = 0;
  private droppedText = false;

  add(bytes: Buffer): void {
    const copied = this.length < this.kept.length ? bytes.copy(this.kept, this.length) : 0;
    this.droppedText ||= /\S/.test(bytes.toString('latin1', copied));
    this.length += bytes.length;
  }

  /** Nothing for a blank line. */
  *take(): Generator<string | typeof TOO_LONG> {
    const { length, droppedText } = this;
    this.length = 0;
    this.droppedText = false;
    const text = this.kept.toString('utf8', 0, Math.min(length, this.kept.length));
    if (text.trim() === '' && !droppedText) return;
    const counted = length - (text.startsWith('\ufeff') ? 3 : 0) - (text.endsWith('\r') ? 1 : 0);
    yield counted > MAX_LINE_BYTES ? TOO_LONG : text.trim();
  }
}

/** The lines that are not blank, in bounded memory. Input is read only as fast as they are taken. */
export async function* readLines(
  input: AsyncIterable<Buffer>,
): AsyncGenerator<string | typeof TOO_LONG> {
  const line = new PendingLine();
  for await (const chunk of input) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      line.add(chunk.subarray(start, end));
      yield* line.take();
    }
    line.add(chunk.subarray(start));
  }
  yield* line.take();
}
