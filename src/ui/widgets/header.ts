import type { Canvas } from './canvas';
import { type Rect, inset } from './layout';
import { type Text, span, truncate, widthOf } from './text';

const joined = (parts: readonly Text[]): Text[] =>
  parts.flatMap((part, index) => (index === 0 ? [part] : [span(' · ', 'dim'), part]));

/** The top line of a screen: where the player is on the left, and asides on the right. */
export function drawHeader(
  canvas: Canvas,
  rect: Rect,
  [title, ...place]: readonly [string, ...Text[]],
  asides: readonly Text[] = [],
): void {
  const line = inset(rect, 1);
  const left = joined([span(title, { role: 'accent', bold: true }), ...place]);
  canvas.line(line, 0, left);
  const right = truncate(joined(asides), line.width - widthOf(left) - 2);
  canvas.line(line, 0, right, { align: 'right', style: 'dim' });
}
