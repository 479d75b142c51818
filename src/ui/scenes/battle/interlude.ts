import {
  isHarmless,
  Pane,
  Scene,
  type Canvas,
  type Key,
  type Position,
  type Ui,
} from '../../widgets';
import { fitsIn, momentSize, paintMoment, type Moment } from './moment';
import type { Playback } from './playback';

const ONWARDS: readonly (string | undefined)[] = ['explore', 'fight', 'descend'];

interface Pause {
  playback: Playback;
  moment: Moment;
  /** Where the card may go, the best first. They lie under the fighters, who should stay in view. */
  places(): Position[];
  done(key?: Key): void;
  /** The map comes next, so the card need not cost a key: one of the map's own goes through it. */
  leadsToMap?: boolean;
}

/** A pause in the play, in front of a fight: the step's last blows, then a card that waits for a key. */
export class Interlude extends Scene {
  private readonly card: Pane;

  constructor(
    parent: Pane,
    private readonly ui: Ui,
    private readonly pause: Pause,
  ) {
    const { leadsToMap, moment } = pause;
    const onClick = (): void => this.advance();
    super({
      parent,
      onClick,
      contexts: leadsToMap ? ['map'] : undefined,
      hints: { select: 'continue', explore: leadsToMap && 'explore' },
    });
    const paint = (canvas: Canvas): void => paintMoment(canvas, moment);
    this.card = new Pane({ parent: this, border: 'line', hidden: true, paint, onClick });
    this.setPanels(this.card);
    ui.guardInput();
  }

  override press(key: Key): boolean {
    if (key.command === 'back' || isHarmless(key.command)) return false;
    this.advance(this.pause.leadsToMap && ONWARDS.includes(key.command) ? key : undefined);
    return true;
  }

  protected override arrange(): void {
    const { card } = this;
    const { playback, moment, places } = this.pause;
    if (!playback.done) return;
    if (card.hidden) this.ui.typeAhead.raise();
    card.hidden = false;
    for (const place of places()) {
      card.position = place;
      if (fitsIn(moment, card)) return;
    }
    const [width, height] = momentSize(moment, this.width);
    card.centre(width + card.iwidth, height + card.iheight);
  }

  /** A key that cut the animation short only brings the card up. */
  private advance(key?: Key): void {
    if (this.card.hidden) return;
    this.destroy();
    this.ui.guardInput();
    this.pause.done(key);
  }
}
