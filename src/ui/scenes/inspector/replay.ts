import { inspect, type Inspection } from '../../../inspector/inspection';
import { replaySteps } from '../../../inspector/steps';
import { endOf, type Place } from '../../../inspector/timeline';
import type { Store } from '../../../storage/types';
import { Stage } from '../play/stage';
import type { Player } from '../replay/player';
import type { Desk } from './desk';
import type { Owner } from './dock';
import { NARRATOR } from './narrator';

/** The inspector of a replay. Its cursor and the viewer move each other. */
export class ReplayInspector implements Owner {
  readonly verb = 'watch';
  readonly badge = 'REPLAY';
  private readonly inspection: Inspection;
  /** The viewer's step, when the two last agreed. */
  private step = 0;
  /** Whether it was this that stopped the viewer, and so should start it again. */
  private stopped = false;
  /** The viewer has only whole steps, so the middle of a turn is shown in its place. */
  private midTurn: Stage | null = null;

  constructor(
    private readonly desk: Desk,
    private readonly player: Player,
    store: Pick<Store, 'markAssisted'>,
  ) {
    this.inspection = inspect(replaySteps(player.replay), {
      narrator: NARRATOR,
      markAssisted: () => store.markAssisted(player.replay.entry),
      present: () => player.step,
    });
  }

  open(): void {
    this.step = this.player.step;
    this.desk.openDock(this.inspection, this);
  }

  holdsGame(): boolean {
    return false;
  }

  moved(): void {
    const { player } = this;
    const { cursor, timeline } = this.inspection;
    const { step, index } = cursor.place;
    if (cursor.paused) player.stopAt(step);
    else if (this.stopped && cursor.behind) player.play();
    [this.step, this.stopped] = [player.step, cursor.paused];
    this.lookAt(index < endOf(timeline, step).index ? cursor.place : null);
  }

  /** The viewer's own keys take over from a pause, and as it plays it stops at a breakpoint. */
  followViewer(): void {
    const { player, desk } = this;
    const { cursor, breakpoints } = this.inspection;
    if (!desk.dock || player.step === this.step) return;
    const playsOn = player.step === this.step + 1;
    this.closed();
    if (playsOn) cursor.meet(breakpoints);
    if (!cursor.paused) return;
    desk.dock.unfold();
    this.moved();
  }

  closed(): void {
    this.inspection.cursor.resume();
    [this.step, this.stopped] = [this.player.step, false];
    this.lookAt(null);
  }

  private lookAt(place: Place | null): void {
    const { stage } = this.player;
    const frames = place ? this.inspection.timeline.framesAt(place) : [];
    this.midTurn?.destroy();
    this.midTurn = frames.length > 0 ? new Stage(this.desk.ui, frames) : null;
    stage.hidden = this.midTurn !== null;
    if (!this.midTurn) return;
    this.midTurn.position = { ...stage.position };
    stage.parent.append(this.midTurn);
  }
}
