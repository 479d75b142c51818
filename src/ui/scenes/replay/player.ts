import { at, clamp } from '../../../core/lists';
import type { ShownFrame } from '../../../game/shown';
import type { Frame } from '../../../game/types';
import { Failure } from '../../../storage/failure';
import type { Chapter, Replay } from '../../../storage/types';
import { inform, type Ui } from '../../widgets';
import { Stage } from '../play/stage';

const SPEEDS: readonly number[] = [0.5, 1, 2, 4, 8, 16];

/** How many steps before the one shown are read, to fill the log. */
const LEAD_IN = 40;

const QUIET_EVENTS: readonly string[] = ['walked', 'gold'];

/** How long a step stays on the screen at normal speed: long enough to read what it brought. */
function dwellMs({ view, events }: Frame): number {
  if (view.scene === 'battle' || view.scene === 'duel')
    return Math.min(1800, 600 + 120 * events.length);
  if (view.scene !== 'map' || events.some(({ type }) => type === 'floor-entered')) return 1600;
  return events.every(({ type }) => QUIET_EVENTS.includes(type)) ? 90 : 700;
}

/** Moves a stage through a stored run. A timer runs only while it plays. */
export class Player {
  readonly stage: Stage;
  step = 0;
  private speedIndex = SPEEDS.indexOf(1);
  private timer: NodeJS.Timeout | undefined;
  /** The frames near the present, by step, so that a step back reads only one more. */
  private kept = new Map<number, ShownFrame>();

  /** `inView` says whether anyone can see it. When something covers it, it pauses. */
  constructor(
    private readonly ui: Ui,
    readonly replay: Replay,
    private readonly inView: () => boolean,
  ) {
    this.stage = new Stage(ui, this.framesUpTo(0));
  }

  get playing(): boolean {
    return this.timer !== undefined;
  }

  get atEnd(): boolean {
    return this.step === this.replay.lastStep;
  }

  get speed(): number {
    return at(SPEEDS, this.speedIndex);
  }

  /** At the end, it starts again. */
  play(): void {
    if (this.atEnd) this.seek(0);
    this.schedule();
  }

  pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  changeSpeed(notches: number): void {
    this.speedIndex = clamp(this.speedIndex + notches, 0, SPEEDS.length - 1);
    if (this.playing) this.schedule();
  }

  /** Shows a step, and plays on from there if it was playing. */
  seek(wanted: number): void {
    const step = clamp(wanted, 0, this.replay.lastStep);
    try {
      if (step !== this.step) this.show(step);
      if (this.playing) this.schedule();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.pause();
      inform(this.ui, `Step ${step} cannot be shown`, error.message);
    }
  }

  stopAt(step: number): void {
    this.pause();
    this.seek(step);
  }

  /** To the next or the previous start of a chapter, of one kind if given. Failing that, to the end or the start. */
  skip(way: 1 | -1, kind?: Chapter['kind']): void {
    const starts = this.replay.chapters
      .filter((chapter) => !kind || chapter.kind === kind)
      .map(({ step }) => step);
    // While it plays, a chapter that has only just begun is not the one to go back to.
    const here = this.step - (this.playing ? 1 : 0);
    if (way > 0) this.seek(starts.find((step) => step > this.step) ?? Infinity);
    else this.seek(starts.findLast((step) => step < here) ?? 0);
  }

  private framesUpTo(step: number): ShownFrame[] {
    const first = Math.max(0, step - LEAD_IN);
    const steps = Array.from({ length: step - first + 1 }, (_, index) => first + index);
    this.kept = new Map(steps.map((it) => [it, this.kept.get(it) ?? this.replay.shown(it)]));
    return [...this.kept.values()];
  }

  private show(step: number): void {
    const frames = this.framesUpTo(step);
    if (step === this.step + 1) this.stage.advance(at(frames, frames.length - 1));
    else this.stage.jump(frames);
    this.step = step;
  }

  private schedule(): void {
    this.pause();
    if (this.atEnd) return;
    const advance = (): void => {
      if (this.inView()) this.seek(this.step + 1);
      else this.pause();
      this.ui.refresh();
    };
    this.timer = setTimeout(advance, dwellMs(this.stage.frame) / this.speed);
  }
}
