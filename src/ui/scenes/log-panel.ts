import type { LogEntry } from './host';
import {
  type Canvas,
  type Key,
  type PanelOptions,
  type Rect,
  Scroller,
  type Text,
  inset,
  plainText,
  span,
  wrap,
} from '../widgets';

/** The log, with the newest step's lines bright and older ones dim until it has the focus. */
export class LogPanel {
  private readonly scroller = new Scroller('end');
  private newest: LogEntry | undefined;
  private readonly wraps = new WeakMap<
    LogEntry,
    { width: number; bright: boolean; lines: Text[] }
  >();

  draw(canvas: Canvas, rect: Rect, log: readonly LogEntry[], panel: PanelOptions = {}): void {
    if (log.at(-1) !== this.newest) this.scroller.offset = 0;
    this.newest = log.at(-1);
    const { offset } = this.scroller;
    const { title = 'Log', focused = false } = panel;
    // Wrapping the whole log on every step would cost more than the rest of the frame.
    const reading = focused || offset > 0;
    const entries = log.slice(reading ? 0 : 1 - rect.height);
    canvas.reuse(this, rect, { entries, offset, title, focused }, () => {
      const inside = inset(canvas.panel(rect, { ...panel, title }), 1);
      const lines = entries.flatMap((entry) =>
        this.wrapped(entry, inside.width - 1, reading || entry.step === this.newest?.step),
      );
      this.scroller.draw(canvas, inside, lines);
    });
  }

  key(key: Key): boolean {
    return this.scroller.key(key);
  }

  private wrapped(entry: LogEntry, width: number, bright: boolean): Text[] {
    const known = this.wraps.get(entry);
    if (known?.width === width && known.bright === bright) return known.lines;
    const lines = wrap(bright ? entry.text : span(plainText(entry.text), 'dim'), width);
    this.wraps.set(entry, { width, bright, lines });
    return lines;
  }
}
