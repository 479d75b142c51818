/** Colours and flags packed as blessed keeps them in a cell: flags, foreground, background. */
export type Attribute = number;

/** Stands for the terminal's own foreground or background. */
export const DEFAULT_COLOUR = 0x1ff;
export const BOLD = 1;
export const UNDERLINE = 2;
export const INVERSE = 8;

export const pack = (fg: number, bg: number, flags = 0): Attribute =>
  (flags << 18) | (fg << 9) | bg;
export const foregroundOf = (attribute: Attribute): number => (attribute >> 9) & 0x1ff;
export const backgroundOf = (attribute: Attribute): number => attribute & 0x1ff;
export const flagsOf = (attribute: Attribute): number => attribute >> 18;
