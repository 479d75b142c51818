import { at, clamp } from '../../../core/lists';
import { Failure } from '../../../storage/failure';
import type { Chapter, Replay } from '../../../storage/types';
import { Stage } from '../play/stage';
import { type Ui, inform } from '../../widgets';
import { SPEEDS, dwellMs } from './pace';
import { Reel } from './reel';

/** Moves a stage through a stored run. A timer runs only while it plays. */
export class Player {
  readonly stage: Stage;
  step = 0;
  private speedIndex = SPEEDS.indexOf(1);
  private timer: NodeJS.Timeout | undefined;
  private readonly reel: Reel;

  /** `inView` says whether anyone can see it. When something covers it, it pauses. */
  constructor(
    private readonly ui: Ui,
    readonly replay: Replay,
    private readonly inView: () => boolean,
  ) {
    this.reel = new Reel(replay);
    this.stage = new Stage(ui, this.reel.upTo(0));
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

  private show(step: number): void {
    const frames = this.reel.upTo(step);
    if (step === this.step + 1) this.stage.advance(at(frames, frames.length - 1));
    else this.stage.jump(frames);
    this.step = step;
  }

  private schedule(): void {
    this.pause();
    if (this.atEnd) return;
    this.timer = setTimeout(
      () => {
        if (this.inView()) this.seek(this.step + 1);
        else this.pause();
        this.ui.refresh();
      },
      dwellMs(this.stage.frame) / this.speed,
    );
  }
}
