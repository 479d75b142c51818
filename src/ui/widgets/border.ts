import type { Coords } from 'blessed/lib/widgets/scrollablebox.js';
import { BOLD, backgroundOf, flagsOf, foregroundOf } from '../terminal/attribute';
import type { Screen } from '../terminal/blessed';
import type { Appearance } from './canvas';

interface Styled {
  appearance: Appearance;
  hasFocus: boolean;
}

const inkOf = (attribute: (element: Styled) => number): object => ({
  fg: (element: Styled) => foregroundOf(attribute(element)),
  bg: (element: Styled) => backgroundOf(attribute(element)),
  bold: (element: Styled) => (flagsOf(attribute(element)) & BOLD) !== 0,
});

/**
 * An element's `style`. blessed calls these functions as it renders, so they follow the theme and
 * the focus. Its `style.focus` would render the whole screen twice at each move of the focus.
 */
export const STYLE = {
  ...inkOf(({ appearance }) => appearance.theme.attribute('text')),
  border: inkOf((it) => it.appearance.theme.attribute(it.hasFocus ? 'focus' : 'border')),
};

const SINGLE = '┌┐└┘─│';

/** blessed knows one line. The focus must show without colour, and some fonts have only ASCII. */
export function restyleBorder(screen: Screen, { xi, xl, yi, yl }: Coords, element: Styled): void {
  const [usual, focused] = element.appearance.ascii ? ['++++-|', '####=|'] : [SINGLE, '╔╗╚╝═║'];
  const glyphs = element.hasFocus ? focused : usual;
  for (let y = yi; y < yl && glyphs !== SINGLE; y++) {
    const stride = y === yi || y === yl - 1 ? 1 : Math.max(1, xl - xi - 1);
    for (let x = xi; x < xl; x += stride) {
      const cell = screen.lines[y]?.[x];
      if (cell) cell[1] = glyphs[SINGLE.indexOf(cell[1])] ?? cell[1];
    }
  }
}
