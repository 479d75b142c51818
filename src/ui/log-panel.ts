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
} from './toolkit';

/** The log, with the newest step's lines bright and older ones dim until it has the focus. */
export class LogPanel {
  private readonly scroller = new Scroller('end');
  private newest: LogEntry | undefined;

  draw(canvas: Canvas, rect: Rect, log: readonly LogEntry[], panel: PanelOptions = {}): void {
    const inside = inset(canvas.panel(rect, { title: 'Log', ...panel }), 1);
    if (log.at(-1) !== this.newest) this.scroller.offset = 0;
    this.newest = log.at(-1);
    // Wrapping the whole log on every step would cost more than the rest of the frame.
    const reading = panel.focused === true || this.scroller.offset > 0;
    const lines = (reading ? log : log.slice(-2 * inside.height)).flatMap(
      ({ step, text }): Text[] =>
        wrap(
          reading || step === this.newest?.step ? text : span(plainText(text), 'dim'),
          inside.width - 1,
        ),
    );
    this.scroller.draw(canvas, inside, lines);
  }

  key(key: Key): boolean {
    return this.scroller.key(key);
  }
}
