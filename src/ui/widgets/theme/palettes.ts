import { BOLD, UNDERLINE } from '../../terminal/attribute';

/** A colour's number among 256, and among 16. blessed maps hex colours wrongly, so none is used. */
export type Colour = readonly [number, number];

/** Screens name what a thing is, and the theme says how that looks. */
const DARK = {
  text: [252, 15],
  // The 16 colours' grey, 8, is never used on black: it is dark on many a terminal, and in
  // Solarized it is the background.
  dim: [247, 7],
  heading: [230, 15],
  accent: [215, 11],
  key: [222, 11],
  border: [60, 6],
  focus: [180, 15],
  /** The empty part of a bar, and other ornament. */
  track: [240, 7],
  /** The screen behind a pop-up. */
  faded: [242, 7],
  good: [114, 10],
  warn: [221, 11],
  danger: [210, 9],
  info: [110, 6],
  fire: [209, 9],
  ice: [117, 14],
  necrotic: [141, 13],
  radiant: [228, 11],
  hero: [231, 15],
  monster: [174, 9],
  elite: [213, 13],
  boss: [204, 9],
  beast: [180, 3],
  bone: [187, 7],
  slime: [149, 2],
  stamina: [74, 6],
  magic: [147, 13],
  gold: [220, 11],
  item: [86, 14],
} as const satisfies Record<string, Colour>;

export type Role = keyof typeof DARK;
export const ROLES = Object.keys(DARK) as Role[];

export interface Palette {
  background: Colour;
  /** Behind the chosen row. With 16 colours or none, the row is inverted instead. */
  selection: number;
  inks: Readonly<Record<Role, Colour>>;
}

/** Of the 16 colours, only black, grey, red, blue and magenta can be read on white. */
const LIGHT: Palette['inks'] = {
  text: [235, 0],
  dim: [241, 0],
  heading: [16, 0],
  accent: [88, 1],
  key: [25, 4],
  border: [103, 8],
  focus: [24, 4],
  track: [248, 8],
  faded: [246, 8],
  good: [22, 4],
  warn: [94, 5],
  danger: [124, 1],
  info: [24, 4],
  fire: [160, 1],
  ice: [26, 4],
  necrotic: [91, 5],
  radiant: [94, 0],
  hero: [16, 0],
  monster: [124, 1],
  elite: [126, 5],
  boss: [125, 1],
  beast: [94, 0],
  bone: [59, 0],
  slime: [22, 4],
  stamina: [25, 4],
  magic: [56, 5],
  gold: [94, 0],
  item: [23, 4],
};

/** Blue against orange, and light against dark, where the dark theme has green against red. */
const COLORBLIND: Palette['inks'] = {
  ...DARK,
  good: [75, 14],
  warn: [229, 15],
  danger: [208, 11],
  fire: [208, 3],
  ice: [123, 14],
  necrotic: [141, 13],
  radiant: [229, 15],
  monster: [215, 11],
  boss: [208, 11],
  slime: [116, 6],
  stamina: [152, 7],
  item: [123, 14],
};

export const PALETTES = {
  dark: { background: [233, 0], selection: 236, inks: DARK },
  light: { background: [231, 15], selection: 255, inks: LIGHT },
  colorblind: { background: [233, 0], selection: 236, inks: COLORBLIND },
} as const satisfies Record<string, Palette>;

export const EMPHASIS: Partial<Record<Role, number>> = { heading: BOLD, hero: BOLD, boss: BOLD };

/** What sets a role apart when there is no colour. */
export const MONO_EMPHASIS: Partial<Record<Role, number>> = {
  ...EMPHASIS,
  accent: BOLD,
  key: BOLD,
  focus: BOLD,
  danger: BOLD,
  monster: BOLD,
  item: BOLD,
  elite: BOLD | UNDERLINE,
};
