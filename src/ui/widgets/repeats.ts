import { REPEAT_DELAY_MS } from './type-ahead';

/** A keyboard repeats a key faster than this, and a finger does not. */
const REPEAT_GAP_MS = 100;

/** Keeps a key that is held down from acting again, and lets one that is tapped act each time. */
export class RepeatGuard {
  private lastKey = '';
  private spent: { key: string; repeatsUntil: number; doubtedUntil: number } | undefined;
  private waiting: { deliver: () => void; timer: NodeJS.Timeout } | undefined;

  constructor(private readonly onLateKey: () => void) {}

  /**
   * The key that was pressed last has acted. Its first repeat looks like a second tap, and only
   * the next one gives it away. So if the guard is `wary`, that key waits to see if one follows.
   */
  raise(wary: boolean): void {
    const doubtedUntil = wary ? performance.now() + REPEAT_DELAY_MS : 0;
    if (this.lastKey) this.spent = { key: this.lastKey, repeatsUntil: Infinity, doubtedUntil };
  }

  lower(): void {
    this.takeWaiting();
    this.spent = undefined;
  }

  /** The gap counts from the frame, since repeats pile up while a slow one is drawn. */
  painted(): void {
    if (this.spent?.repeatsUntil === Infinity)
      this.spent.repeatsUntil = performance.now() + REPEAT_GAP_MS;
  }

  /** Delivers an input now, in a moment, or never. What is not a key has no name. */
  pass(key: string, deliver: () => void): void {
    const { spent } = this;
    const now = performance.now();
    const earlier = this.takeWaiting();
    if (spent?.key === key && now < spent.repeatsUntil) {
      spent.repeatsUntil = Infinity;
    } else if (spent?.key === key && now < spent.doubtedUntil && !earlier) {
      spent.repeatsUntil = Infinity;
      this.waiting = { deliver, timer: setTimeout(() => this.deliverLate(), REPEAT_GAP_MS) };
    } else {
      earlier?.();
      this.spent = undefined;
      this.lastKey = key;
      deliver();
    }
  }

  private deliverLate(): void {
    this.takeWaiting()?.();
    // It has had its gap already, and another from now would swallow the next tap.
    if (this.spent) this.spent.repeatsUntil = 0;
    this.onLateKey();
  }

  private takeWaiting(): (() => void) | undefined {
    const { waiting } = this;
    clearTimeout(waiting?.timer);
    this.waiting = undefined;
    return waiting?.deliver;
  }
}
