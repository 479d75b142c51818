const PAUSE_MS = 150;
/** A key that is held down starts to repeat up to this much later than that. */
const REPEAT_DELAY_MS = 550;

/** Terminals send no key-up, so a pause in the input is the only sign that a key was let go. */
export class TypeAheadGuard {
  private until = 0;
  private lastKey = '';
  private mayBeHeld: string | undefined;

  /** If it is `wary`, the key that was pressed last has to wait until it cannot still be down. */
  raise(wary = false): void {
    this.until = Infinity;
    if (wary) this.mayBeHeld = this.lastKey;
  }

  /** The pause counts from when the new screen can be seen, however long that took. */
  painted(): void {
    if (this.until === Infinity) this.until = performance.now() + PAUSE_MS;
  }

  /** Whether it would drop any key at all. */
  get raised(): boolean {
    return this.bars(this.mayBeHeld ?? '');
  }

  /** Whether to drop an input that arrives now. Each one dropped starts the pause again. */
  drops(key: string): boolean {
    const barred = this.bars(key);
    this.until = barred ? Infinity : 0;
    if (!barred) [this.lastKey, this.mayBeHeld] = [key, undefined];
    return barred;
  }

  private bars(key: string): boolean {
    return performance.now() < this.until + (key === this.mayBeHeld ? REPEAT_DELAY_MS : 0);
  }
}
