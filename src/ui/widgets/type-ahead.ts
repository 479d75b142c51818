import type { Command } from '../terminal/keys';

const PAUSE_MS = 150;
/** A key that is held down may take this long to start repeating. */
export const REPEAT_DELAY_MS = 700;

const HARMLESS: readonly Command[] = ['help', 'inspector', 'switch-side', 'build', 'compendium'];

/** Whether a command only shows something. Its key is never type-ahead, nor "any key" to go on. */
export const isHarmless = (command: Command | undefined): boolean =>
  command !== undefined && HARMLESS.includes(command);

/** Terminals send no key-up, so a pause in the input is the only sign that a key was let go. */
export class TypeAheadGuard {
  private until = 0;
  private lastKey = '';
  private held = { key: '', until: 0 };

  /** If it is `wary`, the key that was pressed last has to wait until it cannot still be down. */
  raise(wary = false): void {
    this.until = Infinity;
    if (wary) this.held = { key: this.lastKey, until: performance.now() + REPEAT_DELAY_MS };
  }

  /** The pause counts from when the new screen can be seen, however long that took. */
  painted(): void {
    if (this.until === Infinity) this.until = performance.now() + PAUSE_MS;
  }

  /** Whether it would drop any key at all. */
  get raised(): boolean {
    return this.bars(this.held.key);
  }

  /** Whether to drop an input that arrives now. Each one dropped starts the pause again. */
  drops(key: string): boolean {
    const barred = this.bars(key);
    this.until = barred ? Infinity : 0;
    if (!barred) [this.lastKey, this.held.until] = [key, 0];
    return barred;
  }

  private bars(key: string): boolean {
    return performance.now() < Math.max(this.until, key === this.held.key ? this.held.until : 0);
  }
}
