const FRAME_MS = 33;

export interface Animation {
  readonly elapsed: number;
  /** From 0 to 1. */
  readonly progress: number;
  readonly done: boolean;
}

interface Running {
  animation: { -readonly [Field in keyof Animation]: Animation[Field] };
  startedAt: number;
  duration: number;
}

/** Redraws while something animates. With nothing running there is no timer. */
export class Clock {
  enabled = true;
  private running: Running[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly redraw: () => void) {}

  /** With animation turned off, it is done from the start. */
  start(duration: number): Animation {
    if (!this.enabled || duration <= 0) return { elapsed: duration, progress: 1, done: true };
    const animation = { elapsed: 0, progress: 0, done: false };
    this.running.push({ animation, startedAt: performance.now(), duration });
    this.timer ??= setInterval(() => {
      this.advance(performance.now());
      this.redraw();
    }, FRAME_MS);
    return animation;
  }

  skip(): void {
    this.advance(Infinity);
  }

  private advance(now: number): void {
    for (const { animation, startedAt, duration } of this.running) {
      animation.elapsed = Math.min(duration, now - startedAt);
      animation.progress = animation.elapsed / duration;
      animation.done = animation.elapsed === duration;
    }
    this.running = this.running.filter(({ animation }) => !animation.done);
    if (this.running.length > 0) return;
    clearInterval(this.timer);
    this.timer = undefined;
  }
}
