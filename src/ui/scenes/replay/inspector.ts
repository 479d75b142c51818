import { Cursor } from '../../../inspector/cursor';
import { chartOf } from '../../../inspector/definitions';
import { StoredTimeline } from '../../../inspector/stored';
import { endOf } from '../../../inspector/timeline';
import type { Desk } from '../inspector/desk';
import type { Owner } from '../inspector/dock';
import type { Player } from './player';

/** A file has no world between two transitions, so the one before stays until the turn is over. */
function stepShown({ timeline, place: { step, index } }: Cursor): number {
  return index === endOf(timeline, step).index ? step : Math.max(0, step - 1);
}

/** The inspector of a replay. Its cursor and the viewer move each other. */
export class ReplayInspector implements Owner {
  readonly verb = 'watch';
  readonly badge = 'REPLAY';
  private cursor: Cursor | null = null;
  /** Whether it was this that stopped the viewer, and so should start it again. */
  private stopped = false;

  constructor(
    private readonly desk: Desk,
    private readonly player: Player,
  ) {}

  open(): void {
    const { replay } = this.player;
    const chart = chartOf(replay.entry.mode);
    this.cursor = new Cursor(new StoredTimeline(replay, chart), () => this.player.step);
    this.desk.openDock({ chart, cursor: this.cursor }, this);
  }

  holdsGame(): boolean {
    return false;
  }

  moved(): void {
    const { cursor, player } = this;
    if (cursor?.paused) player.stopAt(stepShown(cursor));
    else if (this.stopped && cursor?.behind) player.play();
    this.stopped = cursor?.paused ?? false;
  }

  /** The viewer's own keys take over from a pause. */
  followViewer(): void {
    if (!this.cursor || stepShown(this.cursor) === this.player.step) return;
    this.cursor.resume();
    this.stopped = false;
  }

  closed(): void {
    this.cursor = null;
    this.stopped = false;
  }
}
