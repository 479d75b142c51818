import { Cursor } from '../../../inspector/cursor';
import { chartOf } from '../../../inspector/definitions';
import { StoredTimeline } from '../../../inspector/stored';
import { endOf } from '../../../inspector/timeline';
import type { Replay } from '../../../storage/types';
import type { Desk } from './desk';
import { type Owner } from './dock';

export interface Watching {
  replay: Replay;
  /** The step on the screen. */
  step(): number;
  /** Stops playing, and shows this step. */
  seek(step: number): void;
  play(): void;
}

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
    private readonly watching: Watching,
  ) {}

  toggle(): void {
    const { replay, step } = this.watching;
    this.desk.toggleDock(() => {
      const chart = chartOf(replay.entry.mode);
      this.cursor = new Cursor(new StoredTimeline(replay, chart), step);
      return { chart, cursor: this.cursor };
    }, this);
  }

  holdsGame(): boolean {
    return false;
  }

  moved(): void {
    const { cursor, watching } = this;
    if (cursor?.paused) watching.seek(stepShown(cursor));
    else if (this.stopped && cursor?.behind) watching.play();
    this.stopped = cursor?.paused ?? false;
  }

  /** The viewer's own keys take over from a pause. */
  followViewer(): void {
    if (!this.cursor || stepShown(this.cursor) === this.watching.step()) return;
    this.cursor.resume();
    this.stopped = false;
  }

  closed(): void {
    this.cursor = null;
    this.stopped = false;
  }
}
