import type { Canvas, Key, KeyHint, Rect, Ui } from '../../widgets';
import { type Moment, drawMoment } from './moment';
import type { Playback } from './playback';

export const CONTINUE_HINTS: readonly KeyHint[] = [['select', 'continue']];

const PASSED_ON: readonly (string | undefined)[] = ['help', 'back', 'inspector', 'switch-side'];

const ONWARDS: readonly (string | undefined)[] = ['explore', 'fight', 'descend'];

const dismisses = ({ command }: Key): boolean => !PASSED_ON.includes(command);

/** A pause in the play: the step's last blows, then a moment that waits for a key. */
export class Interlude {
  private seen = false;

  constructor(
    private readonly ui: Ui,
    private readonly playback: Playback,
    private readonly moment: Moment,
    private readonly done: (key?: Key) => void,
    /** The map comes next, so the card need not cost a key: one of the map's own goes through it. */
    readonly leadsToMap = false,
  ) {
    ui.guardInput();
  }

  /** The homes lie under the fighters, so that the last blow stays in view. */
  draw(canvas: Canvas, homes: readonly Rect[], area: Rect): void {
    canvas.onClick(area, () => this.advance());
    if (!this.playback.done) return;
    if (!this.seen) this.ui.typeAhead.raise();
    this.seen = true;
    drawMoment(canvas, homes, area, this.moment);
  }

  key(key: Key): boolean {
    if (dismisses(key))
      this.advance(this.leadsToMap && ONWARDS.includes(key.command) ? key : undefined);
    return dismisses(key);
  }

  /** A key that cut the animation short only brings the moment up. */
  private advance(key?: Key): void {
    if (!this.seen) return;
    this.ui.guardInput();
    this.done(key);
  }
}
