import { type Keymap, keyLabel } from '../terminal/keys';
import type { Canvas } from './canvas';
import { type KeyHint, Pane } from './pane';
import { span, widthOf } from './text';

/** The keys as they are shown, and the one that a click on them presses. */
function resolve([keys]: KeyHint, keymap: Keymap): [string, string | undefined] {
  if (typeof keys === 'string') return [keymap.label(keys), keymap.keysFor(keys)[0]];
  return 'key' in keys ? [keyLabel(keys.key), keys.key] : [keymap.label(...keys), undefined];
}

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
    const entries = (focused instanceof Pane ? focused.hints() : []).flatMap((hint) => {
      const [label, key] = resolve(hint, canvas.keys);
      const text = [span(label, 'key'), span(` ${hint[1]}`, 'dim')];
      const stays = hint[0] === 'help' || hint[0] === 'back';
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
