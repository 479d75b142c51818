import type { Role } from './palettes';

interface Shades {
  /** From the top row down, among 256 colours. */
  onDark: readonly number[];
  onLight: readonly number[];
  /** For terminals with fewer. */
  flat: Role;
}

/** For the large letters of the title and the end screen. */
export const GRADIENTS = {
  flame: { onDark: [229, 221, 215, 209, 167], onLight: [166, 166, 160, 124, 88], flat: 'accent' },
  frost: { onDark: [159, 117, 111, 105, 98], onLight: [32, 26, 62, 56, 55], flat: 'ice' },
  blood: { onDark: [217, 210, 203, 167, 131], onLight: [160, 124, 124, 88, 52], flat: 'danger' },
} as const satisfies Record<string, Shades>;

export type Gradient = keyof typeof GRADIENTS;
