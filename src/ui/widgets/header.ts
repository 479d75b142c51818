import { Pane, valueOf, type Live } from './pane';
import { bold, fitting, joined, span, truncate, widthOf, type Text } from './text';

const DOT = span(' · ', 'dim');

/** The top line of a screen: where the player is on the left, and asides on the right. */
export class Header extends Pane {
  constructor(parent: Pane, place: Live<readonly string[]>, asides: Live<Text[]> = []) {
    super({
      parent,
      left: 1,
      right: 1,
      height: 1,
      paint(canvas) {
        const [title = '', ...rest] = valueOf(place);
        const left = joined([bold(title, 'accent'), ...rest], DOT);
        const [all, room] = [valueOf(asides), canvas.width - widthOf(left) - 2];
        // The last aside is the one that is said nowhere else.
        const right = truncate(fitting(room, joined(all, DOT), all.at(-1) ?? ''), room);
        canvas.line(0, left);
        canvas.line(0, right, { align: 'right', style: 'dim' });
      },
    });
  }
}
