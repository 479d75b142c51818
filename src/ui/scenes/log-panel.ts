import { clamp } from '../../core/lists';
import type { LogLine } from '../text/narration';
import { List, plainText, span, wrap, type Canvas, type PaneOptions, type Row } from '../widgets';

/**
 * The log, with the newest step's lines bright and older ones dim until it is being read. blessed's
 * own log only appends, and this one is also cut back while a step plays.
 */
export class LogPanel extends List {
  /** How many rows the player has scrolled back from the end. */
  private back = 0;
  private newest: LogLine | undefined;

  constructor(
    options: PaneOptions,
    private readonly entries: () => readonly LogLine[],
  ) {
    super({ border: 'line', label: 'Log', hints: { vertical: 'scroll' }, ...options });
  }

  override move(rows: number): void {
    this.back = Math.max(0, this.back - rows) || 0;
  }

  protected override rows({ width, height }: Canvas): Row[] {
    const log = this.entries();
    if (log.at(-1) !== this.newest) this.back = 0;
    this.newest = log.at(-1);
    // Wrapping the whole log on every step would cost more than the rest of the frame.
    const reading = this.focused || this.back > 0;
    const rows = log.slice(reading ? 0 : -height).flatMap(({ step, text }) => {
      const bright = reading || step === this.newest?.step;
      const lines = wrap(bright ? text : span(plainText(text), 'dim'), width - 1);
      return lines.map((line) => ({ text: line }));
    });
    this.back = clamp(this.back, 0, Math.max(0, rows.length - height));
    this.childBase = rows.length - height - this.back;
    return reading ? rows : rows.slice(-height);
  }
}
