import type { ShownFrame } from '../../game/shown';
import { headingOf } from '../text/heading';
import { Header, type Pane } from '../widgets';

/** The top line of a game. It says whose move it is only when a move can be made. */
export function addHeading(parent: Pane, frame: () => ShownFrame, choosing: () => boolean): void {
  new Header(
    parent,
    () => headingOf(frame()).place,
    () => [...(choosing() ? [headingOf(frame()).state] : []), `seed ${frame().seed}`],
  );
}
