import type { Writable } from 'node:stream';
import type { Message, RunMessage, Standing } from './messages';
import { KEPT_TURNS, type Timeline } from './timeline';

/** How far one page has got. */
interface Reader {
  stream: Writable;
  run: RunMessage | null;
  standing: Standing | null;
  next: number;
}

/**
 * Sends a timeline to any number of pages, as server-sent events. Nothing is queued for a page: it
 * is sent the next turn when it has taken the last, and misses those that were forgotten meanwhile.
 */
export class Feed {
  private readonly readers = new Set<Reader>();
  private source: { run: RunMessage; timeline: Timeline } | null = null;

  show(run: RunMessage, timeline: Timeline): void {
    this.source = { run, timeline };
    this.wake();
  }

  /** Says what has become of the run that is shown. */
  stand(standing: Standing): void {
    if (this.source) this.source.run.standing = standing;
    this.wake();
  }

  join(stream: Writable): void {
    const reader = { stream, run: null, standing: null, next: 0 };
    this.readers.add(reader);
    stream.on('close', () => this.readers.delete(reader));
    stream.on('drain', () => this.supply(reader));
    this.supply(reader);
  }

  /** The sending waits until the game has answered the player. */
  wake(): void {
    for (const reader of this.readers) setImmediate(() => this.supply(reader));
  }

  close(): void {
    for (const reader of this.readers) {
      this.supply(reader);
      reader.stream.end();
    }
    this.readers.clear();
  }

  private supply(reader: Reader): void {
    const { stream } = reader;
    if (!this.source || !stream.writable || stream.writableNeedDrain) return;
    const { run, timeline } = this.source;
    const send = (message: Message): boolean =>
      stream.write(`data: ${JSON.stringify(message)}\n\n`);
    if (reader.run !== run) {
      [reader.run, reader.standing, reader.next] = [run, run.standing, 0];
      send(run);
    }
    reader.next = Math.max(reader.next, timeline.first, timeline.last - KEPT_TURNS + 1);
    while (reader.next <= timeline.last && !stream.writableNeedDrain) {
      send({ type: 'turn', turn: timeline.turn(reader.next++) });
    }
    if (reader.standing === run.standing) return;
    reader.standing = run.standing;
    // As an event of another name, it never reaches a reader that expects only runs and turns.
    stream.write('event: standing\n');
    send({ type: 'standing', standing: run.standing });
  }
}
