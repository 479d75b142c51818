import type { ShownFrame } from '../../../game/shown';
import { Cursor } from '../../../inspector/cursor';
import { chartOf } from '../../../inspector/definitions';
import { Recording } from '../../../inspector/recording';
import { endOf } from '../../../inspector/timeline';
import type { Session } from '../../../storage/types';
import type { Desk } from './desk';
import type { Owner } from './dock';

/** The inspector of a game in play. */
export class LiveInspector implements Owner {
  readonly verb = 'take a turn';
  readonly badge = 'LIVE';
  private readonly recording: Recording;
  private readonly cursor: Cursor;
  private waiting: (() => void) | null = null;

  constructor(
    private readonly desk: Desk,
    private readonly session: Session,
    /** Shows these frames in place of the live game, or the live game again. */
    private readonly lookAt: (frames: ShownFrame[] | null) => void,
  ) {
    this.recording = new Recording(session);
    this.cursor = new Cursor(this.recording.timeline);
    this.recording.onTurn = () => this.turnTaken();
  }

  private get stepping(): boolean {
    return this.cursor.behind || (this.cursor.paused && this.desk.dock?.inFront === true);
  }

  open(): void {
    const { mode } = this.session.game.setup;
    this.desk.openDock({ chart: chartOf(mode), cursor: this.cursor }, this);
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
    this.lookAt(cursor.behind ? this.recording.framesAt(cursor.place) : null);
    if (this.stepping) return;
    this.waiting = null;
    waiting?.();
  }

  closed(): void {
    this.cursor.resume();
    this.moved();
  }

  /** While paused, a new turn is shown only as far as its first transition. */
  private turnTaken(): void {
    const { cursor } = this;
    if (!cursor.paused) return;
    // A walk goes on for several turns, and the first of them is the one to wait at.
    const { step, index } = endOf(cursor.timeline, cursor.timeline.last - 1);
    if (cursor.place.step === step && cursor.place.index === index) cursor.forward();
    this.desk.dock?.unfold();
    this.moved();
  }
}
