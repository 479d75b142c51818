import { clamp } from '../../core/lists';
import type { LogLine } from '../text/narration';
import {
  joined,
  List,
  plainText,
  span,
  wrap,
  wrapAll,
  type Canvas,
  type PaneOptions,
  type Row,
  type Text,
} from '../widgets';

/** The steps that should be readable without scrolling, and the fewest words that tell them. */
export interface Round {
  from: number;
  digest?: () => Text[];
  /** The sentences of the digest that are the last to be left out. */
  answers?: () => Text[];
}

/**
 * The log, with the last round's lines bright and older ones dim until it is being read. blessed's
 * own log only appends, and this one is also cut back while a step plays.
 */
export class LogPanel extends List {
  /** How many rows the player has scrolled back from the end. */
  private back = 0;
  private newest: LogLine | undefined;

  constructor(
    options: PaneOptions,
    private readonly entries: () => readonly LogLine[],
    private readonly round: () => Round | undefined = () => undefined,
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
    const round = this.round();
    this.note = '';
    const from = round?.from ?? this.newest?.step ?? 0;
    if (round && !reading) {
      const texts = log.filter(({ step }) => step >= from).map(({ text }) => text);
      if (wrapAll(texts, width - 1).length > height)
        return this.squeezed(texts, round, width, height);
    }
    const rows = log.slice(reading ? 0 : -height).flatMap(({ step, text }) => {
      const bright = reading || step >= from;
      const lines = wrap(bright ? text : span(plainText(text), 'dim'), width - 1);
      return lines.map((line) => ({ text: line }));
    });
    this.back = clamp(this.back, 0, Math.max(0, rows.length - height));
    this.childBase = rows.length - height - this.back;
    return reading ? rows : rows.slice(-height);
  }

  /** A round with more lines than there are rows runs on as a paragraph, or else is summed up. */
  private squeezed(
    texts: Text[],
    { digest, answers }: Round,
    width: number,
    height: number,
  ): Row[] {
    const flowed = (sentences: Text[]): Text[] => wrap(joined(sentences), width);
    const all = flowed(texts).length > height && digest ? digest() : texts;
    // What still does not fit goes by whole sentences, so that the log never opens in the middle of one.
    const endings = (kept: string[]): Text[][] =>
      all.map((_, first) =>
        all.filter((it, index) => index >= first || kept.includes(plainText(it))),
      );
    const shown =
      [...endings(answers?.().map(plainText) ?? []), ...endings([])].find(
        (it) => flowed(it).length <= height,
      ) ?? all.slice(-1);
    if (all !== texts) this.note = shown.length === all.length ? 'in brief' : 'last part, in brief';
    return flowed(shown)
      .slice(0, height)
      .map((text) => ({ text }));
  }
}
