const PAUSE_MS = 150;

/** Terminals send no key-up, so a pause in the input is the only sign that a key was let go. */
export class TypeAheadGuard {
  private until = 0;

  raise(): void {
    this.until = Infinity;
  }

  /** The pause counts from when the new screen can be seen, however long that took. */
  painted(): void {
    if (this.until === Infinity) this.until = performance.now() + PAUSE_MS;
  }

  get raised(): boolean {
    return performance.now() < this.until;
  }

  /** Whether to drop an input that arrives now. Each one dropped starts the pause again. */
  drops(): boolean {
    const { raised } = this;
    this.until = raised ? Infinity : 0;
    return raised;
  }
}
