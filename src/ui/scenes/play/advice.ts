import type { ShownFrame } from '../../../game/shown';
import type { App, Guide } from '../app-context';
import { type Canvas, type Rect, type Scene, type Text, rows, span, wrap } from '../../widgets';
import { hintsFor } from '../../text/hints';

/** The least that a game scene can be drawn in. Advice that needs more covers its bottom edge. */
const SCENE_ROWS = 21;

/** A band under the game, for the tutorial's words or a once-only hint. It never takes a key. */
export class Advice {
  private text: Text | null = null;
  /** A hint outlasts steps that pass by themselves, such as those of a long walk. */
  private unread = false;

  constructor(
    private readonly app: App,
    private readonly guide?: Guide,
  ) {}

  /** The player has pressed a key with the advice in view. */
  noticed(): void {
    this.unread = false;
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

  drawWith(scene: Scene, canvas: Canvas, area: Rect): void {
    if (!this.text || !(this.guide || this.app.settings.current.hints))
      return scene.draw(canvas, area);
    const lines = wrap(this.text, area.width - 4);
    const [, band] = rows(area, ['*', lines.length]);
    scene.draw(canvas, { ...area, height: Math.max(SCENE_ROWS, area.height - band.height) });
    const marked = lines.map((line, row) => [span(row === 0 ? ' ★ ' : '   ', 'gold'), line]);
    canvas.lines(band, marked, { style: 'radiant', selected: true });
    canvas.onClick(band, () => (this.text = null));
  }

  private nextHint(frame: ShownFrame): Text | null {
    const { settings, store, ui } = this.app;
    if (!settings.current.hints) return null;
    const hints = hintsFor(frame, (command) => ui.keys.label(command));
    const hint = hints.find(({ id }) => !store.profile.hasSeenHint(id));
    if (hint) store.profile.markHintSeen(hint.id);
    return hint?.text ?? null;
  }
}
