import { type Live, Pane, valueOf } from './pane';
import { type Text, span, truncate, widthOf } from './text';

const joined = (parts: readonly Text[]): Text[] =>
  parts.flatMap((part, index) => (index === 0 ? [part] : [span(' · ', 'dim'), part]));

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
        const left = joined([span(title, { role: 'accent', bold: true }), ...rest]);
        const right = truncate(joined(valueOf(asides)), canvas.width - widthOf(left) - 2);
        canvas.line(0, left);
        canvas.line(0, right, { align: 'right', style: 'dim' });
      },
    });
  }
}
