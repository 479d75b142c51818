import type { ShownFrame } from '../../../game/shown';
import type { Cursor } from '../../../inspector/cursor';
import { inspect, type Inspection } from '../../../inspector/inspection';
import { Recording } from '../../../inspector/recording';
import type { Session } from '../../../storage/types';
import type { Desk } from './desk';
import type { Owner } from './dock';
import { NARRATOR } from './narrator';

/** The inspector of a game in play. */
export class LiveInspector implements Owner {
  readonly verb = 'take a turn';
  readonly badge = 'LIVE';
  private readonly recording: Recording;
  private readonly inspection: Inspection;
  private readonly cursor: Cursor;
  private waiting: (() => void) | null = null;

  constructor(
    private readonly desk: Desk,
    session: Session,
    /** Shows these frames in place of the live game, or the live game again. */
    private readonly lookAt: (frames: ShownFrame[] | null) => void,
  ) {
    this.recording = new Recording(session);
    const markAssisted = (): void => session.markAssisted();
    this.inspection = inspect(this.recording, { narrator: NARRATOR, markAssisted });
    this.cursor = this.inspection.cursor;
    this.recording.onTurn = () => this.turnTaken();
  }

  get stepping(): boolean {
    return this.cursor.behind || (this.cursor.paused && this.desk.dock?.inFront === true);
  }

  open(): void {
    this.desk.openDock(this.inspection, this);
  }

  /** Runs `then` once the player has done with stepping, which is usually at once. */
  afterwards(then: () => void): void {
    if (this.stepping) this.waiting = then;
    else then();
  }

  close(): void {
    this.waiting = null;
    this.recording.close();
  }

  holdsGame(): boolean {
    return this.cursor.behind;
  }

  moved(): void {
    const { cursor, waiting } = this;
    this.lookAt(cursor.behind ? this.inspection.timeline.framesAt(cursor.place) : null);
    if (this.stepping) return;
    this.waiting = null;
    waiting?.();
  }

  closed(): void {
    this.cursor.resume();
    this.moved();
  }

  /** A new turn is shown only as far as a breakpoint or, while paused, its first transition. */
  private turnTaken(): void {
    const { dock } = this.desk;
    if (!dock) return;
    this.cursor.meet(this.inspection.breakpoints);
    if (!this.cursor.paused) return;
    dock.unfold();
    this.moved();
  }
}
