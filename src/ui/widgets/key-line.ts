import { keysOf } from '../../core/lists';
import type { Canvas } from './canvas';
import { resolveKeys } from './hints';
import { Pane } from './pane';
import { span, widthOf } from './text';

/** The bottom line. When it is too long, entries give way from the end, but help and Esc stay. */
export class KeyLine extends Pane {
  /** For each column, the key that a click there presses. */
  private keyAt: (string | undefined)[] = [];

  constructor(parent: Pane, press: (key: string) => void) {
    const onClick = (x: number): unknown => this.keyAt[x] && press(this.keyAt[x]);
    super({ parent, left: 1, bottom: 0, height: 1, onClick });
  }

  protected override paint(canvas: Canvas): void {
    const { focused } = this.screen;
    const hints = focused instanceof Pane ? focused.hints() : {};
    const entries = keysOf(hints).flatMap((keys) => {
      const [label, key] = resolveKeys(keys, canvas.keys);
      const text = [span(label, 'key'), span(` ${hints[keys]}`, 'dim')];
      const stays = keys === 'help' || keys === 'back';
      return label ? [{ text, key, stays, width: widthOf(text) }] : [];
    });
    const needed = (gap: number): number => entries.reduce((sum, e) => sum + e.width + gap, -gap);
    while (needed(2) > canvas.width) {
      const last = entries.findLastIndex(({ stays }) => !stays);
      entries.splice(last, 1);
    }
    const gap = needed(3) <= canvas.width ? 3 : 2;
    this.keyAt = [];
    for (const { text, key, width } of entries) {
      canvas.write(this.keyAt.length, 0, text);
      this.keyAt.push(...Array<typeof key>(width).fill(key), ...Array<undefined>(gap));
    }
  }
}
