import type { Frame } from '../../game/types';
import { type Canvas, type Rect, drawHeader } from '../toolkit';
import { headingOf } from '../words/heading';

/** The top line. It says whose move it is only when a move can be made. */
export function drawHeading(canvas: Canvas, rect: Rect, frame: Frame, choosing: boolean): void {
  const { place, state } = headingOf(frame);
  const [title = '', ...rest] = place;
  drawHeader(canvas, rect, [title, ...rest], [...(choosing ? [state] : []), `seed ${frame.seed}`]);
}
