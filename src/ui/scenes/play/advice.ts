import type { ShownFrame } from '../../../game/shown';
import { takeHint } from '../../text/hints';
import { Pane, span, wrap, type Canvas, type Text } from '../../widgets';
import type { App, Guide } from '../app-context';

/** A band under the game, for the tutorial's words or a once-only hint. It never takes a key. */
export class Advice extends Pane {
  private text: Text | null = null;
  /** A hint outlasts steps that pass by themselves, such as those of a long walk. */
  private unread = false;

  constructor(
    parent: Pane,
    private readonly app: App,
    private readonly guide?: Guide,
  ) {
    super({ parent, bottom: 0, onClick: () => (this.text = null) });
    this.onScreenEvent('keypress', () => (this.unread = false));
  }

  /** There are none when it has nothing to say. */
  get lines(): Text[] {
    const wanted = this.guide || this.app.settings.current.hints;
    return this.text && wanted ? wrap(this.text, this.width - 4) : [];
  }

  /** A step has been taken, and what was said before it no longer applies. */
  expire(): void {
    if (!this.unread) this.text = null;
  }

  consider(frame: ShownFrame): void {
    if (this.guide) this.text = this.guide.advise(frame);
    else if (!this.unread) this.text = this.nextHint(frame);
    this.unread = this.text !== null;
  }

  protected override paint(canvas: Canvas): void {
    const marked = this.lines.map((line, row) => [span(row === 0 ? ' ★ ' : '   ', 'gold'), line]);
    canvas.lines(marked, { style: 'radiant', selected: true });
  }

  private nextHint(frame: ShownFrame): Text | null {
    const { settings, store, ui } = this.app;
    if (!settings.current.hints) return null;
    return takeHint(store.profile, frame, (command) => ui.keys.label(command));
  }
}
