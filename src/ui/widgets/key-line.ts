import { type Keymap, keyLabel } from '../terminal/keys';
import type { Canvas } from './canvas';
import type { Rect } from './layout';
import type { KeyHint } from './scene';
import { span, widthOf } from './text';

/** The keys as they are shown, and the one that a click on them presses. */
function resolve([keys]: KeyHint, keymap: Keymap): [string, string | undefined] {
  if (typeof keys === 'string') return [keymap.label(keys), keymap.keysFor(keys)[0]];
  return 'key' in keys ? [keyLabel(keys.key), keys.key] : [keymap.label(...keys), undefined];
}

/** The bottom line. When it is too long, entries give way from the end, but help and Esc stay. */
export function drawKeyLine(
  canvas: Canvas,
  rect: Rect,
  hints: readonly KeyHint[],
  press: (key: string) => void,
): void {
  const entries = hints.flatMap((hint) => {
    const [label, key] = resolve(hint, canvas.keys);
    const text = [span(label, 'key'), span(` ${hint[1]}`, 'dim')];
    const stays = hint[0] === 'help' || hint[0] === 'back';
    return label ? [{ text, key, stays, width: widthOf(text) }] : [];
  });
  const needed = (gap: number): number => entries.reduce((sum, e) => sum + e.width + gap, 1 - gap);
  while (needed(2) > rect.width) {
    entries.splice(
      entries.findLastIndex(({ stays }) => !stays),
      1,
    );
  }
  const gap = needed(3) <= rect.width ? 3 : 2;
  let x = rect.x + 1;
  for (const { text, key, width } of entries) {
    if (key) canvas.onClick({ ...rect, x, width }, () => press(key));
    x = canvas.write(x, rect.y, text) + gap;
  }
}
