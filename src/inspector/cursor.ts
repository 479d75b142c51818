import { clamp } from '../core/lists';
import { endOf, type Instant, type Place, type Timeline } from './timeline';

/**
 * The instant that is being looked at. The machines always run on to the next decision, so pausing
 * holds the cursor and not the game, and nothing done here can change a run.
 */
export class Cursor {
  private held: Place | null = null;

  /** `present` is the step to follow when not paused. */
  constructor(
    readonly timeline: Timeline,
    private readonly present: () => number = () => timeline.last,
  ) {}

  get paused(): boolean {
    return this.held !== null;
  }

  get place(): Place {
    const { held, timeline } = this;
    if (!held) return endOf(timeline, this.present());
    return held.step < timeline.first ? { step: timeline.first, index: 0 } : held;
  }

  /** All of the turn that the cursor is in. */
  get instants(): Instant[] {
    return this.timeline.turn(this.place.step).instants;
  }

  get instant(): Instant {
    const { step, index } = this.place;
    const instant = this.instants[index];
    if (!instant) throw new Error(`Step ${step} has no instant ${index}.`);
    return instant;
  }

  /** The turn up to the cursor. */
  get path(): Instant[] {
    return this.instants.slice(0, this.place.index + 1);
  }

  /** Whether there is a later instant to step to. */
  get behind(): boolean {
    const { step, index } = this.place;
    return step < this.timeline.last || index < endOf(this.timeline, step).index;
  }

  moveTo(place: Place): void {
    this.held = place;
  }

  pause(): void {
    this.held = this.place;
  }

  resume(): void {
    this.held = null;
  }

  forward(): void {
    const { step, index } = this.place;
    if (!this.behind) this.pause();
    else if (index < endOf(this.timeline, step).index) this.held = { step, index: index + 1 };
    else this.held = { step: step + 1, index: 0 };
  }

  back(): void {
    const { step, index } = this.place;
    if (index > 0) this.held = { step, index: index - 1 };
    else if (step > this.timeline.first) this.held = endOf(this.timeline, step - 1);
    else this.pause();
  }

  /** Moves to the end of a turn, so many away. */
  skip(turns: number): void {
    const { first, last } = this.timeline;
    this.held = endOf(this.timeline, clamp(this.place.step + turns, first, last));
  }
}
