import { clamp } from '../core/lists';
import type { Breakpoints } from './breakpoints';
import { endOf, KEPT_TURNS, type Instant, type Place, type Timeline, type Turn } from './timeline';

/**
 * The instant that is being looked at. The machines always run on to the next decision, so pausing
 * holds the cursor and not the game, and nothing done here can change a run.
 */
export class Cursor {
  /** Whether it was a breakpoint that paused it, and not the player. */
  interrupted = false;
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

  /** The step that it was held at, if that has since been forgotten. */
  get lost(): number | null {
    const { held, timeline } = this;
    return held && held.step < timeline.first ? held.step : null;
  }

  get turn(): Turn {
    return this.timeline.turn(this.place.step);
  }

  /** All of the turn that the cursor is in. */
  get instants(): Instant[] {
    return this.turn.instants;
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
    this.interrupted = false;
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

  /**
   * Runs on to the next breakpoint. With none ahead it resumes, unless the timeline is so long that
   * the search gives up, and then it waits where that was. Returns whether it found one.
   */
  runTo(breakpoints: Breakpoints): boolean {
    const { timeline, place } = this;
    const last = Math.min(timeline.last, place.step + KEPT_TURNS);
    const hit = breakpoints.firstHit(timeline, { ...place, index: place.index + 1 }, last);
    const gaveUp = last < timeline.last && breakpoints.all.length > 0;
    this.held = hit ?? (gaveUp ? endOf(timeline, last) : null);
    this.interrupted = hit !== undefined;
    return hit !== undefined;
  }

  /** Follows a turn that has just come: to its start if paused, and else to a breakpoint in it. */
  meet(breakpoints: Breakpoints): void {
    const { timeline, held } = this;
    const start = { step: this.present(), index: 0 };
    if (!held) {
      this.held = breakpoints.firstHit(timeline, start, start.step) ?? null;
      this.interrupted = this.held !== null;
    } else if (held.step === start.step - 1 && held.step >= timeline.first) {
      // A walk goes on for several turns, and the first of them is the one to wait at.
      if (!this.interrupted && held.index === endOf(timeline, held.step).index) this.held = start;
    }
  }

  /** Moves to the end of a turn, so many away. */
  skip(turns: number): void {
    const { first, last } = this.timeline;
    this.held = endOf(this.timeline, clamp(this.place.step + turns, first, last));
  }
}
