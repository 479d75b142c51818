import type { ShownFrame } from '../../../game/shown';
import { type Canvas, type Rect, drawHeader } from '../../widgets';
import { headingOf } from '../../text/heading';

/** The top line. It says whose move it is only when a move can be made. */
export function drawHeading(
  canvas: Canvas,
  rect: Rect,
  frame: ShownFrame,
  choosing: boolean,
): void {
  const facts = { heading: headingOf(frame), seed: frame.seed, choosing };
  canvas.reuse(drawHeading, rect, facts, ({ heading: { place, state }, seed }) => {
    const [title = '', ...rest] = place;
    drawHeader(canvas, rect, [title, ...rest], [...(choosing ? [state] : []), `seed ${seed}`]);
  });
}
