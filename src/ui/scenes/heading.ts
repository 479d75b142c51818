import { headingOf } from '../text/heading';
import { Header, type Pane } from '../widgets';
import type { Host } from './host';

/** The top line of a game. It says whose move it is only when a move can be made. */
export function addHeading(parent: Pane, shown: () => Pick<Host, 'frame' | 'readOnly'>): void {
  const asides = (): string[] => {
    const { frame, readOnly } = shown();
    return [...(readOnly ? [] : [headingOf(frame).state]), `seed ${frame.seed}`];
  };
  new Header(parent, () => headingOf(shown().frame).place, asides);
}
